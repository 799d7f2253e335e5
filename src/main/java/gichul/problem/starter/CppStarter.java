package gichul.problem.starter;

import gichul.problem.Format;
import gichul.problem.Layout.Part;
import gichul.problem.Problem;
import gichul.text.Language;

/** A starter in C++, with standard headers only, so that any compiler takes it. */
final class CppStarter extends Starter {
    CppStarter(Problem<?> problem, Format format, Language language) {
        super(problem, format, language);
    }

    @Override
    String program() {
        String once = "readInput();\nsolve();\ncout << %s << '\\n';";
        String main = exam
                ? "int cases;\ncin >> cases;\nfor (int t = 1; t <= cases; t++) {\n%s\n}"
                        .formatted(indented(
                                once.formatted("'#' << t << ' ' << " + String.join(" << ' ' << ", layout.answers())),
                                1))
                : once.formatted(String.join(" << '\\n' << ", layout.answers()));
        return """
                // %s
                #include <algorithm>
                #include <iostream>
                #include <string>
                #include <vector>
                using namespace std;

                %s
                int %s;

                void solve() {
                    // %s
                %s
                }

                void readInput() {
                %s
                }

                int main() {
                %s
                    return 0;
                }
                """.formatted(
                        title(),
                        eachPart(part -> "// " + meaning(part) + "\n" + declaration(part)) + "\n",
                        String.join(", ", layout.answers()),
                        task(),
                        indented(eachAnswer(name -> name + " = 0;", "\n"), 1),
                        indented(eachPart(CppStarter::reading), 1),
                        indented(main, 1));
    }

    private static String declaration(Part part) {
        String type = switch (part.kind()) {
            case NUMBERS -> "int";
            case LIST -> "vector<int>";
            case TABLE -> "vector<vector<int>>";
            case WORDS -> "vector<string>";
        };
        return type + " " + String.join(", ", part.names()) + ";";
    }

    private static String reading(Part part) {
        return switch (part.kind()) {
            case NUMBERS -> "cin >> " + String.join(" >> ", part.names()) + ";";
            case LIST, WORDS -> """
                    %1$s.resize(%2$s);
                    for (int i = 0; i < %2$s; i++) {
                        cin >> %1$s[i];
                    }""".formatted(part.name(), part.sizes().get(0));
            case TABLE ->
                """
                    %1$s.assign(%2$s, vector<int>(%3$s));
                    for (int i = 0; i < %2$s; i++) {
                        for (int j = 0; j < %3$s; j++) {
                            cin >> %1$s[i][j];
                        }
                    }""".formatted(part.name(), part.sizes().get(0), part.sizes().get(1));
        };
    }
}
