package gichul.runner.java;

import static gichul.runner.java.JavaTree.nameIn;
import static java.util.stream.Collectors.toSet;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import gichul.runner.harness.Hooks;
import gichul.runner.language.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Redirects Java's files and exits to {@link Hooks}. A file that is read gets the case's input, and a file that is
 * written goes into the run's folder. The warnings come at run time, since a call may be guarded and never run.
 */
final class JavaCalls {
    static final String HOOKS = Hooks.class.getName();

    private static final Set<String> FILE_READERS = Set.of("FileInputStream", "FileReader");
    private static final Set<String> READING_METHODS =
            Set.of("newBufferedReader", "newInputStream", "readAllLines", "readAllBytes", "readString", "lines");
    private static final Set<String> WRITERS = Set.of("FileOutputStream", "FileWriter", "PrintStream", "PrintWriter");
    private static final Set<String> WRITING_METHODS =
            Set.of("newBufferedWriter", "newOutputStream", "write", "writeString", "createFile");

    private final JavaTree tree;
    private final Code code;
    private final Set<String> ownClasses;
    private final List<Opening> read = new ArrayList<>();
    private final List<Opening> written = new ArrayList<>();

    /**
     * {@code conversion} is the code that turns a File into the type that the call takes, such as {@code .toPath()}.
     */
    private record Opening(int line, Tree path, String conversion) {}

    private JavaCalls(JavaTree tree, Code code) {
        this.tree = tree;
        this.code = code;
        ownClasses = tree.all(ClassTree.class)
                .map(type -> type.getSimpleName().toString())
                .collect(toSet());
    }

    static void redirect(JavaTree tree, Code code) {
        JavaCalls calls = new JavaCalls(tree, code);
        tree.all(NewClassTree.class).forEach(calls::noteCreation);
        tree.all(MethodInvocationTree.class).forEach(calls::noteCall);
        calls.read.forEach(calls::redirectRead);
        calls.written.forEach(opening -> calls.wrap(opening.path(), "written(" + opening.line() + ", "));
    }

    private void noteCreation(NewClassTree creation) {
        if (creation.getArguments().isEmpty()) {
            return;
        }
        String type = libraryClass(creation.getIdentifier());
        Tree first = creation.getArguments().get(0);
        if (type.equals("RandomAccessFile")) {
            note(tree.text(creation).contains("\"r\"") ? read : written, creation, first, "");
        } else if (FILE_READERS.contains(type) || (type.equals("Scanner") && isFile(first))) {
            note(read, creation, first, "");
        } else if (WRITERS.contains(type) && (type.startsWith("File") || mayNameAFile(first))) {
            note(written, creation, first, "");
        }
    }

    private void noteCall(MethodInvocationTree call) {
        if (!(call.getMethodSelect() instanceof MemberSelectTree method)
                || call.getArguments().isEmpty()) {
            return;
        }
        String owner = libraryClass(method.getExpression());
        String name = method.getIdentifier().toString();
        Tree first = call.getArguments().get(0);
        if (owner.equals("Files") && READING_METHODS.contains(name)) {
            note(read, call, first, ".toPath()");
        } else if (owner.equals("Files") && WRITING_METHODS.contains(name)) {
            note(written, call, first, "");
        } else if (owner.equals("Files") && name.startsWith("createDirector")) {
            wrap(first, "folder(");
        } else if (owner.equals("System") && name.equals("setOut") && namesAFile(first)) {
            replace(call, HOOKS + ".output(" + line(call) + ")");
        } else if (owner.equals("System") && name.equals("exit")) {
            replace(method, HOOKS + ".exit");
        }
    }

    private void note(List<Opening> openings, Tree call, Tree path, String conversion) {
        if (Stream.of("FileDescriptor", "\"/dev/").noneMatch(tree.text(path)::contains)) {
            openings.add(new Opening(line(call), path, conversion));
        }
    }

    /**
     * The expression for the file's name may work only on the learner's machine. So it is kept only if the program also
     * writes files, and may be reading one of them back.
     */
    private void redirectRead(Opening opening) {
        if (!written.isEmpty() && !tree.text(opening.path()).matches("(?s).*(\\[|getResource).*")) {
            wrap(opening.path(), "read(" + opening.line() + ", ");
        } else {
            replace(opening.path(), HOOKS + ".input(" + opening.line() + ")" + opening.conversion());
        }
    }

    /**
     * A PrintWriter or a PrintStream is mostly given a stream, but may be given a file. For a variable or a call's
     * result, the hook finds out at run time.
     */
    private boolean mayNameAFile(Tree expression) {
        return expression instanceof NewClassTree
                ? isFile(expression)
                : !tree.text(expression).matches("(java\\.lang\\.)?System\\.(out|err)");
    }

    /** Returns whether an expression plainly is a File or a Path. */
    private boolean isFile(Tree expression) {
        if (expression instanceof NewClassTree creation) {
            return libraryClass(creation.getIdentifier()).equals("File");
        }
        if (expression instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree method) {
            Tree owner = method.getExpression();
            return Set.of("Path", "Paths").contains(libraryClass(owner))
                    || (!(owner instanceof IdentifierTree) && isFile(owner));
        }
        return expression instanceof IdentifierTree name
                && tree.all(VariableTree.class)
                        .anyMatch(variable -> variable.getName().equals(name.getName())
                                && variable.getInitializer() != null
                                && Set.of("File", "Path")
                                        .contains(libraryClass(
                                                variable.getInitializer() instanceof NewClassTree made
                                                        ? made.getIdentifier()
                                                        : variable.getType())));
    }

    private static boolean namesAFile(Tree expression) {
        return JavaTree.nodesOf(expression).stream()
                .anyMatch(node -> node.getKind() == Tree.Kind.STRING_LITERAL
                        || nameIn(node).equals("File"));
    }

    /** Returns the simple name of the JDK's class that a node may stand for. A learner's own FileReader is not one. */
    private String libraryClass(@Nullable Tree node) {
        if (node instanceof IdentifierTree simple) {
            return ownClasses.contains(nameIn(simple)) ? "" : nameIn(simple);
        }
        return node instanceof MemberSelectTree dotted && dotted.toString().startsWith("java.") ? nameIn(dotted) : "";
    }

    private void wrap(Tree node, String hook) {
        code.wrap(new Code.Span(tree.start(node), tree.end(node)), HOOKS + "." + hook, ")");
    }

    private void replace(Tree node, String replacement) {
        code.replace(tree.start(node), tree.end(node), replacement);
    }

    private int line(Tree node) {
        return code.line(tree.start(node));
    }
}
