package easel.conformance.jvm;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The cases of {@link CollectionsTest}. The arguments are a topic and a seed. */
public final class CollectionProbes extends Probes {
    static Map<String, Consumer<Trials>> topics() {
        Map<String, Consumer<Trials>> topics = new LinkedHashMap<>();
        topics.put("maps", MapCases::maps);
        topics.put("crowded buckets", MapCases::crowdedBuckets);
        topics.put("sorted maps", MapCases::sortedMaps);
        topics.put("sets and queues", SequenceCases::setsAndQueues);
        topics.put("lists", SequenceCases::lists);
        topics.put("sorting", UtilityCases::sorting);
        topics.put("read-only collections", UtilityCases::readOnly);
        topics.put("bit sets", UtilityCases::bitSets);
        topics.put("values", UtilityCases::values);
        topics.put("streams", StreamCases::pipelines);
        topics.put("collectors", StreamCases::collectors);
        topics.put("random numbers", RandomCases::generators);
        return topics;
    }

    @Override
    protected void probe(List<String> arguments, Transcript out) {
        topics().get(arguments.get(0)).accept(new Trials(out, Integer.parseInt(arguments.get(1))));
    }
}
