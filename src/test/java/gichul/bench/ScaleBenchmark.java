package gichul.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** What {@code bench/scale} runs. It prints a Markdown table, and fails if a baseline gives another answer. */
public final class ScaleBenchmark {
    private static final long MAX_BASELINE_CELLS = 1_000_000;

    private final String launcher;
    private final Path scratch;
    private final List<Double> officeRatios = new ArrayList<>();

    private ScaleBenchmark(String launcher, Path scratch) {
        this.launcher = launcher;
        this.scratch = scratch;
    }

    /** Takes the launcher, a scratch folder, and the script's own arguments. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        ScaleBenchmark benchmark = new ScaleBenchmark(arguments[0], Path.of(arguments[1]));
        boolean fromFolder = arguments.length > 3 && arguments[2].equals("--inputs");
        Map<String, Supplier<String>> inputs =
                fromFolder ? ScaleInputs.under(Path.of(arguments[3])) : ScaleInputs.generated();
        List<String> names = List.of(arguments).subList(fromFolder ? 4 : 2, arguments.length);
        inputs.keySet().removeIf(name -> !names.isEmpty() && names.stream().noneMatch(name::startsWith));
        if (inputs.isEmpty()) {
            System.err.println("no such input; usage: bench/scale [--inputs FOLDER] [NAME...]");
            System.exit(2);
        }
        System.out.println("| input | gichul, s | MB | baseline, s | MB | ratio |\n|---|--:|--:|--:|--:|--:|");
        for (Map.Entry<String, Supplier<String>> input : inputs.entrySet()) {
            benchmark.measure(input.getKey(), input.getValue().get());
        }
        benchmark.officeRatios.stream()
                .mapToDouble(Math::log)
                .average()
                .ifPresent(mean ->
                        System.out.printf(Locale.ROOT, "%nSurveillance, geometric mean: %.1f%n", Math.exp(mean)));
    }

    private void measure(String name, String text) throws IOException, InterruptedException {
        Path file = Files.writeString(scratch.resolve("input"), text);
        long[] header = Arrays.stream(
                        text.lines().findFirst().orElseThrow().strip().split("\\s+"))
                .mapToLong(Long::parseLong)
                .toArray();
        boolean office = header.length == 2;
        ProcessBuilder solve =
                new ProcessBuilder(launcher, "solve", office ? "surveillance" : "dragon-curve", file.toString());
        solve.environment().merge("GICHUL_JAVA_OPTS", "-Xmx2g", (given, heap) -> heap + " " + given);
        Timing ours = Timing.of(solve, scratch);
        System.out.printf(Locale.ROOT, "| `%s` | %.2f | %d |", name, ours.seconds(), ours.megabytes());
        if (office ? header[0] * header[1] > MAX_BASELINE_CELLS : !BitmapWalk.isFeasible(BitmapWalk.read(file))) {
            System.out.println(" | | |");
            return;
        }
        Timing baseline = Timing.of(java(office ? PlainModel.class : BitmapWalk.class, file), scratch);
        if (!baseline.output().equals(ours.output())) {
            throw new IllegalStateException(
                    name + ": " + ours.output() + ", but the baseline says " + baseline.output());
        }
        double ratio = baseline.seconds() / ours.seconds();
        System.out.printf(Locale.ROOT, " %.2f | %d | %.1f |%n", baseline.seconds(), baseline.megabytes(), ratio);
        if (office) {
            officeRatios.add(ratio);
        }
    }

    private static ProcessBuilder java(Class<?> main, Path input) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), main.getName(), input.toString());
    }
}
