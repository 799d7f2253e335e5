package gichul.problem.starter;

import gichul.problem.Format;
import gichul.problem.Layout.Part;
import gichul.problem.Problem;
import gichul.text.Language;

/** A starter in Python. It imports nothing, since the exam rejects {@code sys}. */
final class PythonStarter extends Starter {
    PythonStarter(Problem<?> problem, Format format, Language language) {
        super(problem, format, language);
    }

    @Override
    String program() {
        String answers = String.join(", ", layout.answers());
        String once = eachPart(part -> "# " + meaning(part) + "\n" + reading(part)) + "\n" + answers + " = solve()\n";
        String main = exam
                ? "for t in range(1, int(input()) + 1):\n" + indented(once + "print(f\"#{t}\", " + answers + ")", 1)
                : once + eachAnswer(name -> "print(" + name + ")", "\n");
        return """
                # %s


                def solve():
                    # %s
                    return %s


                %s
                """.formatted(title(), task(), eachAnswer(name -> "0", ", "), main);
    }

    private static String reading(Part part) {
        String numbers = "map(int, input().split())";
        return String.join(", ", part.names()) + " = "
                + switch (part.kind()) {
                    case NUMBERS -> part.names().size() == 1 ? "int(input())" : numbers;
                    case LIST -> "list(" + numbers + ")";
                    case TABLE ->
                        "[list(" + numbers + ") for _ in range(" + part.sizes().get(0) + ")]";
                    case WORDS ->
                        "[input().strip() for _ in range(" + part.sizes().get(0) + ")]";
                };
    }
}
