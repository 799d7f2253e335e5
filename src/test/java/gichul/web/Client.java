package gichul.web;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Talks to a server as its page does. */
public record Client(URI address) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Client(String address) {
        this(URI.create(address));
    }

    String token() {
        return address.getQuery().substring("token=".length());
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address.resolve(path)).timeout(Duration.ofSeconds(60));
    }

    HttpRequest.Builder call(String route, String body) {
        return request("/api/" + route).header(Guard.TOKEN_HEADER, token()).POST(BodyPublishers.ofString(body));
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        return sendLater(request).join();
    }

    static CompletableFuture<HttpResponse<String>> sendLater(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), BodyHandlers.ofString());
    }

    /** Returns the reply, or the last line of one that has many. */
    public JsonObject ask(String route, String body) {
        List<String> lines = send(call(route, body)).body().lines().toList();
        return JsonParser.parseString(lines.get(lines.size() - 1)).getAsJsonObject();
    }

    JsonObject play(String problem, String view, String input) {
        return ask("play?problem=" + problem, new Gson().toJson(Map.of("input", input, "view", view)));
    }

    /** Returns as soon as the reply starts. Closing its body hangs up. */
    HttpResponse<InputStream> start(String route, String body) {
        return HTTP.sendAsync(call(route, body).build(), BodyHandlers.ofInputStream())
                .join();
    }
}
