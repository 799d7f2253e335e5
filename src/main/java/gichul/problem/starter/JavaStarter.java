package gichul.problem.starter;

import static java.util.stream.Collectors.joining;

import gichul.problem.Format;
import gichul.problem.Layout.Part;
import gichul.problem.Problem;
import gichul.text.Language;

/** A starter in Java 8, which is what the exam has. */
final class JavaStarter extends Starter {
    JavaStarter(Problem<?> problem, Format format, Language language) {
        super(problem, format, language);
    }

    @Override
    String program() {
        String once = "readInput();\nsolve();\n";
        String main = exam
                ? "int cases = Integer.parseInt(next());\nfor (int t = 1; t <= cases; t++) {\n%s\n}"
                        .formatted(indented(
                                once + "System.out.println(\"#\" + t" + eachAnswer(name -> " + \" \" + " + name, "")
                                        + ");",
                                1))
                : once + eachAnswer(name -> "System.out.println(" + name + ");", "\n");
        return """
                // %s
                import java.io.*;
                import java.util.*;

                public class %s {
                %s

                    static int %s;

                    static void solve() {
                        // %s
                %s
                    }

                    static void readInput() throws IOException {
                %s
                    }

                    public static void main(String[] args) throws IOException {
                %s
                    }

                    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
                    static StringTokenizer tokens = new StringTokenizer("");

                    static String next() throws IOException {
                        while (!tokens.hasMoreTokens()) {
                            tokens = new StringTokenizer(reader.readLine());
                        }
                        return tokens.nextToken();
                    }
                }
                """.formatted(
                        title(),
                        exam ? "Solution" : "Main",
                        indented(eachPart(part -> "// " + meaning(part) + "\n" + declaration(part)), 1),
                        String.join(", ", layout.answers()),
                        task(),
                        indented(eachAnswer(name -> name + " = 0;", "\n"), 2),
                        indented(eachPart(JavaStarter::reading), 2),
                        indented(main, 2));
    }

    private static String declaration(Part part) {
        String type = switch (part.kind()) {
            case NUMBERS -> "int";
            case LIST -> "int[]";
            case TABLE -> "int[][]";
            case WORDS -> "String[]";
        };
        return "static " + type + " " + String.join(", ", part.names()) + ";";
    }

    private static String reading(Part part) {
        String number = "Integer.parseInt(next())";
        return switch (part.kind()) {
            case NUMBERS ->
                part.names().stream().map(name -> name + " = " + number + ";").collect(joining("\n"));
            case LIST -> array(part, "int", number);
            case WORDS -> array(part, "String", "next()");
            case TABLE ->
                """
                    %1$s = new int[%2$s][%3$s];
                    for (int i = 0; i < %2$s; i++) {
                        for (int j = 0; j < %3$s; j++) {
                            %1$s[i][j] = %4$s;
                        }
                    }""".formatted(part.name(), part.sizes().get(0), part.sizes().get(1), number);
        };
    }

    private static String array(Part part, String type, String value) {
        return """
                %1$s = new %3$s[%2$s];
                for (int i = 0; i < %2$s; i++) {
                    %1$s[i] = %4$s;
                }""".formatted(part.name(), part.sizes().get(0), type, value);
    }
}
