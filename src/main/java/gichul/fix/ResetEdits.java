package gichul.fix;

import gichul.runner.language.ProgrammingLanguage;
import gichul.source.Change;
import gichul.source.Kind;
import gichul.source.Node;
import gichul.source.Variable;
import gichul.source.Variables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits that add what was forgotten: clearing a variable, undoing or marking a step of a search, or moving a loop on. */
final class ResetEdits {
    private static final Pattern CLEARING = Pattern.compile("(?s)memset\\(.*|\\w+\\.clear\\(.*|\\w+ = (new |\\[).*");

    private final EditList edits;
    private final Map<String, Node> functions = new HashMap<>();
    private final Map<Node, Set<Variable>> mentioned = new HashMap<>();

    private ResetEdits(EditList edits) {
        this.edits = edits;
        edits.all(Kind.FUNCTION).forEach(function -> functions.put(function.definedName(), function));
    }

    static void addTo(EditList edits) {
        ResetEdits resets = new ResetEdits(edits);
        edits.variables.all().forEach(resets::addResets);
        edits.all(Kind.ACTION).filter(action -> action.parent().is(Kind.BLOCK)).forEach(action -> {
            resets.addUndoing(action);
            resets.addVisitedMark(action);
        });
        edits.all(Kind.LOOP).forEach(resets::addProgress);
        if (edits.isPython()) {
            edits.all(Kind.FUNCTION).forEach(resets::addGlobals);
        }
    }

    private void addResets(Variable variable) {
        List<Node> uses = edits.variables.usesOf(variable);
        if (variable.isConstant()
                || variable.declaration().outwards().limit(2).anyMatch(node -> node.is(Kind.LOOP))
                || uses.stream().noneMatch(use -> use != variable.name() && Variables.isWritten(use))) {
            return;
        }
        List<String> resets =
                resetsOf(variable).distinct().map(edits::statement).toList();
        // Where a branch clears one thing, it may have to clear another.
        edits.all(Kind.ACTION)
                .filter(action -> action.parent().parent().is(Kind.IF)
                        && CLEARING.matcher(action.text()).matches())
                .filter(action -> edits.variables.visibleAt(action).contains(variable))
                .forEach(action -> resets.forEach(reset -> edits.add(0.6, Change.after(action, reset))));
        edits.all(Kind.BLOCK)
                .filter(block -> block.parent().is(Kind.LOOP, Kind.FUNCTION))
                .forEach(block -> {
                    List<Node> using = block.statements().stream()
                            .filter(statement -> mentionedIn(statement).contains(variable))
                            .filter(statement ->
                                    edits.variables.visibleAt(statement).contains(variable))
                            .toList();
                    for (int index = 0; index < using.size(); index++) {
                        Node statement = using.get(index);
                        boolean doesMuch = statement
                                .all()
                                .anyMatch(node -> node.is(Kind.LOOP)
                                        || functionCalledBy(node).isPresent());
                        double likelihood = (index == 0 ? 0.6 : 0.2) * (doesMuch ? 1 : 0.3);
                        resets.forEach(reset -> edits.add(likelihood, Change.before(statement, reset)));
                    }
                    if (!using.isEmpty()) {
                        resets.forEach(reset -> edits.add(0.15, StatementEdits.atTheEnd(block.statements(), reset)));
                    }
                });
    }

    /**
     * Returns the statements that could reset a variable: giving it one of its starting values again, or emptying it.
     */
    private Stream<String> resetsOf(Variable variable) {
        String name = variable.text();
        Stream<String> firstValues = Stream.concat(
                        variable.initialValue().stream(),
                        edits.variables.usesOf(variable).stream()
                                .filter(use -> use.role.equals("left")
                                        && use.parent().is(Kind.ASSIGNMENT)
                                        && use.parent().hasOperator("="))
                                .flatMap(use -> use.parent().part("right").stream()))
                .filter(
                        value -> value.text()
                                .matches(
                                        "(?s)-?\\d[\\w.]*|(?i:true|false)|[A-Z][\\w.]+|new .*|\\[.*|(deque|set|dict|float)\\(.*"))
                .map(value -> name + " = " + value.text());
        String sort = variable.sort();
        Stream<String> emptied;
        if (edits.isPython()) {
            emptied = variable.isNumber() ? Stream.empty() : Stream.of(name + ".clear()");
        } else if (variable.isNumber() || sort.matches("bool(ean)?")) {
            emptied = variable.initialValue().isPresent()
                    ? Stream.empty()
                    : UnsetEdits.firstValuesOf(edits, variable).map(value -> name + " = " + value);
        } else if (edits.isJava()) {
            emptied = sort.endsWith(">") ? Stream.of(name + ".clear()") : Stream.empty();
        } else {
            emptied = emptiedInC(variable);
        }
        return Stream.concat(firstValues, emptied);
    }

    private Stream<String> emptiedInC(Variable variable) {
        String name = variable.text();
        String sort = variable.sort();
        if (sort.matches("\\w+(\\[])+")) {
            // Without its header, memset is still there under GCC's and Clang's own name.
            boolean isDeclared = edits.root.text().matches("(?s).*(stdc\\+\\+|cstring|string\\.h|memory\\.h).*");
            return Stream.of((isDeclared ? "" : "__builtin_") + "memset(" + name + ", 0, sizeof(" + name + "))");
        }
        Optional<Node> sizes = variable.initialValue().filter(value -> value.is(Kind.ARGUMENTS));
        if (sizes.isPresent() && sort.startsWith("vector")) {
            return Stream.of(name + ".assign" + sizes.get().text());
        }
        return !sort.endsWith(">")
                ? Stream.empty()
                : Stream.of(name + (sort.matches("(queue|stack|priority_queue).*") ? " = {}" : ".clear()"));
    }

    /** Returns the variables that a statement uses, also through the functions that it calls. */
    private Set<Variable> mentionedIn(Node statement) {
        return mentioned.computeIfAbsent(statement, unseen -> {
            List<Node> reached = new ArrayList<>(List.of(statement));
            for (int index = 0; index < reached.size(); index++) {
                reached.get(index)
                        .all()
                        .flatMap(node -> functionCalledBy(node).stream())
                        .forEach(function -> {
                            if (!reached.contains(function)) {
                                reached.add(function);
                            }
                        });
            }
            return reached.stream()
                    .flatMap(Node::all)
                    .flatMap(name -> edits.variables.meaningOf(name).stream())
                    .collect(Collectors.toSet());
        });
    }

    private Optional<Node> functionCalledBy(Node node) {
        return node.is(Kind.CALL) ? Optional.ofNullable(functions.get(node.calledName())) : Optional.empty();
    }

    /**
     * A backtracking search must undo each step after its recursive call, so this adds the undoing after a later call.
     */
    private void addUndoing(Node action) {
        action.parent().statements().stream()
                .filter(later -> later.start > action.start && !later.is(Kind.RETURN))
                .filter(later ->
                        later.all().anyMatch(node -> functionCalledBy(node).isPresent()))
                .forEach(later -> action.parts().stream()
                        .flatMap(this::undoings)
                        .forEach(undo -> edits.add(0.7, Change.after(later, edits.statement(undo)))));
    }

    private Stream<String> undoings(Node step) {
        String text = step.text();
        if (step.is(Kind.UPDATE) || (step.is(Kind.ASSIGNMENT) && step.hasOperator("+=", "-="))) {
            String sign = step.operator().orElse(step).type;
            return Stream.of(text.replace(sign, sign.contains("+") ? sign.replace('+', '-') : sign.replace('-', '+')));
        }
        if (step.is(Kind.ASSIGNMENT) && step.parts().get(0).is(Kind.SUBSCRIPT)) {
            return Stream.of(step.parts().get(0).text() + " = "
                    + ConstantEdits.opposite(step.parts().get(1).text()));
        }
        Matcher pushed = Pattern.compile("(?s)([\\w\\[\\]]+)\\.(push_back|append|add)\\(.*")
                .matcher(text);
        if (!pushed.matches()) {
            return Stream.empty();
        }
        String list = pushed.group(1);
        return Stream.of(list
                + (edits.isPython() ? ".pop()" : edits.isJava() ? ".remove(" + list + ".size() - 1)" : ".pop_back()"));
    }

    /** A cell that joins a queue should be marked as visited, so this adds the mark after each such statement. */
    private void addVisitedMark(Node action) {
        Optional<Node> call = action.parts().stream()
                .filter(part -> part.is(Kind.CALL) && part.calledName().matches("push|add|offer|append|emplace"))
                .findFirst();
        List<String> cell = call.stream()
                .flatMap(pushing -> pushing.part("arguments").stream())
                .flatMap(Node::all)
                .filter(name -> edits.variables
                        .meaningOf(name)
                        .filter(Variable::isNumber)
                        .isPresent())
                .map(Node::text)
                .toList();
        if (cell.size() < 2) {
            return;
        }
        for (Variable marks : edits.variables.visibleAt(action)) {
            if (marks.sort().matches("bool\\w*\\[]\\[]|vector<vector<bool>>")
                    || marks.text().matches("(?i)v|vis.*|seen|che?c?k.*")) {
                String yes = edits.isPython() ? "True" : marks.sort().contains("bool") ? "true" : "1";
                edits.add(
                        0.6,
                        Change.after(
                                action,
                                edits.statement(marks.text() + "[" + cell.get(0) + "][" + cell.get(1) + "] = " + yes)));
            }
        }
    }

    /**
     * A while loop that never changes what it tests has lost its increment, or the pop that should follow its look at
     * the queue.
     */
    private void addProgress(Node loop) {
        List<Node> body = loop.part("body").map(Node::statements).orElse(List.of());
        if (!loop.type.equals("while_statement") || body.isEmpty()) {
            return;
        }
        loop.part("condition").stream()
                .flatMap(Node::all)
                .flatMap(name -> edits.variables.meaningOf(name).stream())
                .forEach(tested -> {
                    String name = tested.text();
                    if (tested.isNumber() && !tested.isConstant()) {
                        Stream.of(" += 1", " -= 1")
                                .forEach(step ->
                                        edits.add(0.5, StatementEdits.atTheEnd(body, edits.statement(name + step))));
                    } else if (edits.language == ProgrammingLanguage.CPP) {
                        body.stream()
                                .filter(look -> look.text().matches("(?s).*\\b" + name + "\\.(front|top)\\(.*"))
                                .forEach(look -> edits.add(
                                        0.7,
                                        Change.after(
                                                look,
                                                name
                                                        + (tested.sort().startsWith("deque")
                                                                ? ".pop_front();"
                                                                : ".pop();"))));
                    }
                });
    }

    /** Assigning to a global name in a Python function makes a new variable. */
    private void addGlobals(Node function) {
        List<String> hiding = edits.variables.all().stream()
                .filter(local ->
                        local.scope() == function && local.declaration().is(Kind.ASSIGNMENT))
                .map(Variable::text)
                .filter(name -> edits.variables.all().stream()
                        .anyMatch(other ->
                                other.scope() == edits.root && other.text().equals(name)))
                .toList();
        Stream<String> together = hiding.size() > 1 ? Stream.of(String.join(", ", hiding)) : Stream.empty();
        function.part("body").stream()
                .flatMap(body -> body.statements().stream().limit(1))
                .findFirst()
                .ifPresent(first -> Stream.concat(hiding.stream(), together)
                        .forEach(names -> edits.add(0.7, Change.before(first, "global " + names))));
    }
}
