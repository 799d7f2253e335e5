package gichul.runner.java;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import gichul.runner.language.Code;
import gichul.runner.language.Warning;
import gichul.text.Printable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Finds the class that holds a Java program's {@code main}, whatever the learner called it. */
final class JavaMainClass {
    private final JavaTree tree;
    private final String wantedName;
    private final List<Type> types;

    /** A class under its binary name, without the package. */
    private record Type(String name, ClassTree declaration, boolean nested) {
        boolean isPublicTopLevel() {
            return !nested && declaration.getModifiers().getFlags().contains(Modifier.PUBLIC);
        }
    }

    JavaMainClass(JavaTree tree, String wantedName) {
        this.tree = tree;
        this.wantedName = wantedName;
        types = typesAmong(tree.file().getTypeDecls(), "").toList();
    }

    private static Stream<Type> typesAmong(List<? extends Tree> members, String prefix) {
        return members.stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .map(type -> new Type(prefix + type.getSimpleName(), type, !prefix.isEmpty()))
                .flatMap(type -> Stream.concat(
                        Stream.of(type), typesAmong(type.declaration().getMembers(), type.name() + "$")));
    }

    /** Returns the full binary name, or an empty one if no class has a {@code main}. */
    String name() {
        String prefix =
                tree.file().getPackageName() == null ? "" : nameOf(tree.file().getPackageName()) + ".";
        return holder().map(type -> prefix + type.name()).orElse("");
    }

    /** A tree's own toString would write Korean letters as escapes. */
    private static String nameOf(Tree name) {
        if (name instanceof MemberSelectTree dotted) {
            return nameOf(dotted.getExpression()) + "." + dotted.getIdentifier();
        }
        return name instanceof IdentifierTree simple ? simple.getName().toString() : "";
    }

    /** Returns the classes that could be public only in a file of their own name. */
    Stream<ClassTree> publicClasses() {
        return types.stream().filter(Type::isPublicTopLevel).map(Type::declaration);
    }

    /** Warns if the class with {@code main}, or a public class, has a name that the judge does not accept. */
    Optional<Warning> misnamed(Code code) {
        return Stream.concat(holder().stream(), types.stream().filter(Type::isPublicTopLevel))
                .filter(type -> !type.name().equals(wantedName))
                .findFirst()
                .map(type -> Warning.at(
                        code.line(tree.keyword(type.declaration())),
                        "class-name",
                        Printable.line(type.name()),
                        wantedName));
    }

    private Optional<Type> holder() {
        return types.stream()
                .filter(type -> type.declaration().getMembers().stream().anyMatch(JavaMainClass::isMain))
                .min(Comparator.comparing((Type type) -> !type.isPublicTopLevel())
                        .thenComparing(type -> !type.name().equals(wantedName))
                        .thenComparing(Type::nested));
    }

    private static boolean isMain(Tree member) {
        return member instanceof MethodTree method
                && method.getName().contentEquals("main")
                && method.getParameters().size() == 1
                && method.getParameters().get(0).getType() instanceof ArrayTypeTree array
                && array.getType().toString().endsWith("String");
    }
}
