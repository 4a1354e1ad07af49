package easel.build.browser;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A browser's WebSocket. In both protocols, a command is JSON with an id, and its answer has the same id. It ends with the browser. */
final class Connection {
    private final Gson gson = new Gson();
    private final BlockingQueue<JsonObject> answers = new LinkedBlockingQueue<>();
    private final Predicate<JsonObject> isCrash;
    private final WebSocket socket;
    private int lastId;
    private volatile @Nullable String broken;

    /** {@code isCrash} knows the event after which no answer will come. */
    Connection(URI address, Predicate<JsonObject> isCrash) throws InterruptedException {
        this.isCrash = isCrash;
        try {
            socket = HttpClient.newBuilder()
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .build()
                    .newWebSocketBuilder()
                    .buildAsync(address, new Listener())
                    .get(HeadlessBrowser.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new BrowserException("it does not answer at " + address + ": " + e.getMessage());
        }
    }

    JsonObject send(String method, Map<String, ?> parameters) {
        return send(Map.of("method", method, "params", parameters));
    }

    /** Waits for the command's result. */
    synchronized JsonObject send(Map<String, ?> command) {
        JsonObject message = gson.toJsonTree(command).getAsJsonObject();
        message.addProperty("id", ++lastId);
        try {
            socket.sendText(message.toString(), true).get();
            JsonObject answer = awaitAnswer();
            if (answer.get("error") instanceof JsonObject error) {
                throw new BrowserException(error.get("message").getAsString());
            } else if (answer.has("error")) {
                throw new BrowserException(answer.get("message").getAsString());
            }
            return answer.getAsJsonObject("result");
        } catch (ExecutionException closed) {
            throw new BrowserException("its process has ended");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BrowserException("Easel was interrupted");
        }
    }

    private JsonObject awaitAnswer() throws InterruptedException {
        while (broken == null) {
            JsonObject answer = answers.poll(HeadlessBrowser.PATIENCE.toSeconds(), TimeUnit.SECONDS);
            if (answer == null) {
                breakOff("it did not answer in " + HeadlessBrowser.PATIENCE.toMinutes() + " minutes");
            } else if (answer.has("id") && answer.get("id").toString().equals(String.valueOf(lastId))) {
                return answer;
            }
        }
        throw new BrowserException(broken);
    }

    /** Fails the command that is waiting, and all later ones. */
    private void breakOff(String why) {
        broken = why;
        answers.add(new JsonObject());
    }

    private final class Listener implements WebSocket.Listener {
        private StringBuilder text = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                JsonObject message = JsonParser.parseString(text.toString()).getAsJsonObject();
                text = new StringBuilder();
                if (!message.has("method")) {
                    answers.add(message);
                } else if (isCrash.test(message)) {
                    breakOff("the tab's process has ended");
                }
            }
            from.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
            breakOff("its process has ended");
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            breakOff("its process has ended");
        }
    }
}
