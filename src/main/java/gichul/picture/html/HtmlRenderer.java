package gichul.picture.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import gichul.picture.Scene;
import gichul.picture.svg.SvgRenderer;
import gichul.text.Language;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.Texts;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Sets scenes as HTML. The fragments hold no script and no style: they need {@link #stylesheet} and {@link #script},
 * which {@link #page} builds in and a server can send as files.
 */
public record HtmlRenderer(Language language) {
    /** Returns text as HTML that shows it, in an element or in a quoted attribute. Control characters are spelled out. */
    public static String escape(String text) {
        return StringEscapeUtils.escapeXml10(Printable.lines(text));
    }

    public static String stylesheet() {
        return resource("page.css") + SvgRenderer.inkRules();
    }

    /** Returns a JavaScript module that brings every player to life, those added to the page later too. */
    public static String script() {
        return resource("player.js");
    }

    public String text(Message message) {
        return escape(message.in(language));
    }

    /** Returns a figure whose caption, panels and legend wrap to the page's width. */
    public String figure(Scene scene) {
        return figure(scene, new SvgRenderer(language));
    }

    public String figure(Scene scene, SvgRenderer svg) {
        String legend = SvgRenderer.legend(scene).stream()
                .map(key -> "<li>" + svg.sample(key.sample()) + text(key.meaning()) + "</li>")
                .collect(joining());
        return """
                <figure class="scene"><figcaption>%s</figcaption>
                <div class="panels">%s</div>
                <ul class="legend">%s</ul></figure>
                """.formatted(text(scene.caption()), String.join("\n", svg.panels(scene)), legend);
    }

    /** Returns a player of the steps. Without the script, they stand one under another. */
    public String player(List<Scene> steps) {
        return """
                <step-player><div class="controls" hidden>
                <button type="button" class="play" data-play="%1$s" data-pause="%2$s">%1$s</button>
                <button type="button" class="back" aria-label="%3$s" title="%3$s">←</button>
                <button type="button" class="forward" aria-label="%4$s" title="%4$s">→</button>
                <input type="range" min="1" max="%6$s" value="1" aria-label="%5$s" autocomplete="off">
                <output></output></div>
                <div aria-live="polite">%7$s</div></step-player>
                """.formatted(
                        word("play"),
                        word("pause"),
                        word("back"),
                        word("forward"),
                        word("slider"),
                        steps.size(),
                        steps.stream().map(this::figure).collect(joining()));
    }

    /**
     * Returns a self-contained page. Its policy lets nothing load, and no script or style run but gichul's own.
     *
     * @param title plain text
     * @param body HTML, with no style attributes
     */
    public String page(String title, String body) {
        String style = stylesheet();
        String script = script() + resource("theme.js");
        return """
                <!doctype html>
                <html lang="%s">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src '%s'; script-src '%s'">
                <title>%s</title>
                <style>%s</style>
                </head>
                <body>
                <header class="masthead"><span>gichul</span><button type="button" class="theme" hidden>%s</button></header>
                <main>
                %s</main>
                <script type="module">%s</script>
                </body>
                </html>
                """.formatted(
                        language.code(), hash(style), hash(script), escape(title), style, word("theme"), body, script);
    }

    private String word(String key) {
        return text(Scene.TEXTS.message(key));
    }

    private static String hash(String source) {
        try {
            return "sha256-"
                    + Base64.getEncoder()
                            .encodeToString(MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    private static String resource(String name) {
        // A browser hashes the text after it has turned CRLF into LF.
        return Texts.resource("picture/html/" + name).replace("\r\n", "\n");
    }
}
