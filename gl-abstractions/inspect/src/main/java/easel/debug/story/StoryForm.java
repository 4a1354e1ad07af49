package easel.debug.story;

import java.util.function.Function;

/**
 * Which text to make of a story.
 *
 * @param json whether it is all the records, and no text for people
 * @param draw the one draw to list in full, or 0 for the summary
 */
public record StoryForm(boolean json, int draw) implements Function<PixelStory, String> {
    @Override
    public String apply(PixelStory story) {
        return json ? StoryJson.lines(story) : draw > 0 ? StoryText.ofDraw(story, draw) : StoryText.summary(story);
    }
}
