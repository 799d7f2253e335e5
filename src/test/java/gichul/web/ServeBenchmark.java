package gichul.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gichul.Chromium;
import gichul.Homes;
import gichul.Resources;
import gichul.contract.Case;
import gichul.contract.Problem;
import gichul.problems.Cases;
import gichul.problems.Catalogue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;

/** Measures a real {@code gichul serve} process, on Linux. {@code bench/serve} runs it. */
public final class ServeBenchmark {
    private static final Path PROGRAMS = Path.of("src/test/resources/programs/surveillance");
    private static final String JUDGE = "judge?problem=surveillance&name=main&language=";
    private static final int EDITS = 10;

    /** Nobody edits a longer input by hand, and the page's Random gives none. */
    private static final int MAX_CHARACTERS = 32_768;

    /** From the change of the text until the frame that shows its picture has been painted. */
    private static final String TIME_AN_EDIT = """
            const [text, done] = arguments, play = document.getElementById("play"), start = performance.now();
            new MutationObserver((_, observer) => {
              if (play.ariaBusy === "false") {
                observer.disconnect();
                requestAnimationFrame(() => setTimeout(() => done(Math.round(performance.now() - start))));
              }
            }).observe(play, { attributes: true });
            document.querySelector("#input .CodeMirror").CodeMirror.setValue(text);
            """;

    private ServeBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Path.of(arguments[0]);
        ProcessBuilder builder = new ProcessBuilder("./gichul", "serve", "--port", "0", "--no-open");
        builder.environment().put("GICHUL_HOME", Homes.fresh().toString());
        builder.environment().put("TMPDIR", scratch.toString());
        Process server = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            Client client = new Client(server.inputReader().readLine());
            if (arguments[1].equals("edits")) {
                edits(client);
            } else {
                judgings(client, server.pid(), scratch, Integer.parseInt(arguments[2]));
            }
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    private static void edits(Client client) throws InterruptedException {
        ChromeDriver browser = Chromium.start();
        AtomicBoolean measuring = new AtomicBoolean(true);
        Thread judging = new Thread(() -> {
            while (measuring.get()) {
                judge(client, "python", "right/copies.py", "AC");
            }
        });
        try {
            Tab tab = new Tab(browser, client.address().toString());
            List<String> idle = Catalogue.PROBLEMS.stream()
                    .map(problem -> timeEdits(tab, problem))
                    .toList();
            judging.start();
            System.out.println("| problem | idle: median / 90% | judging: median / 90% |");
            for (int i = 0; i < idle.size(); i++) {
                Problem<?> problem = Catalogue.PROBLEMS.get(i);
                System.out.printf("| `%s` | %s | %s |%n", problem.facts().id(), idle.get(i), timeEdits(tab, problem));
            }
        } finally {
            measuring.set(false);
            browser.quit();
            judging.join();
        }
    }

    /** Goes through the longest of the judge's inputs. */
    private static String timeEdits(Tab tab, Problem<?> problem) {
        List<String> inputs = Cases.all(problem, 1).stream()
                .map(Case::input)
                .filter(input -> input.length() <= MAX_CHARACTERS)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .limit(EDITS)
                .toList();
        tab.open("play/" + problem.facts().id());
        tab.awaitPlay();
        List<Long> times = inputs.stream()
                .map(input -> (Long) tab.browser().executeAsyncScript(TIME_AN_EDIT, input))
                .sorted()
                .toList();
        return times.get(EDITS / 2) + " / " + times.get(EDITS * 9 / 10) + " ms";
    }

    private static void judgings(Client client, long pid, Path scratch, int count)
            throws IOException, InterruptedException {
        Path process = Path.of("/proc", Long.toString(pid));
        System.out.println("| judgings | resident | live heap | threads | open files | temporary files | processes |");
        for (int done = 1; done <= count; done++) {
            switch (done % 10) {
                case 0 -> judge(client, "c", "wrong/cameras-block.c", "WA");
                case 3, 6, 9 -> cancelOnceRunning(client);
                default -> judge(client, "c", "right/copies.py", "CE");
            }
            if (done == 10 || done % 50 == 0) {
                // The JVM hands memory back a moment after it has collected.
                Thread.sleep(1000);
                // Counting the heap collects it, so the resident size is read first.
                long resident = number(Files.readString(process.resolve("status")), "VmRSS:\\s+(\\d+)") >> 10;
                Process histogram = new ProcessBuilder("jcmd", Long.toString(pid), "GC.class_histogram").start();
                long live = number(new String(histogram.getInputStream().readAllBytes(), UTF_8), "Total +\\d+ +(\\d+)");
                System.out.printf(
                        "| %d | %d MB | %.1f MB | %d | %d | %d | %d |%n",
                        done,
                        resident,
                        live / 1048576.0,
                        entries(process.resolve("task")),
                        entries(process.resolve("fd")),
                        entries(scratch),
                        ProcessHandle.of(pid).orElseThrow().descendants().count());
            }
        }
    }

    private static void cancelOnceRunning(Client client) throws IOException {
        InputStream reply = client.start(JUDGE + "c", Judged.ENDLESS_C).body();
        try (BufferedReader progress = new BufferedReader(new InputStreamReader(reply, UTF_8))) {
            assertThat(progress.lines().anyMatch(line -> line.contains("Trying cases")))
                    .isTrue();
        }
    }

    private static void judge(Client client, String language, String program, String verdict) {
        String route = JUDGE + language;
        assertThat(client.ask(route, Resources.read(PROGRAMS.resolve(program)))
                        .get("verdict")
                        .getAsString())
                .isEqualTo(verdict);
    }

    private static long number(String text, String pattern) {
        return Long.parseLong(Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    private static long entries(Path folder) throws IOException {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.count();
        }
    }
}
