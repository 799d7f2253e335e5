package gichul.fix;

import gichul.source.Edit;
import gichul.source.ParsedProgram;
import java.util.List;

/** Lists the small edits that might mend a program. */
public final class PossibleEdits {
    private PossibleEdits() {}

    public static List<Edit> of(ParsedProgram program) {
        EditList edits = new EditList(program);
        ComparisonEdits.addTo(edits);
        OperatorEdits.addTo(edits);
        ConstantEdits.addTo(edits);
        DeclarationEdits.addTo(edits);
        VariableEdits.addTo(edits);
        CopyEdits.addTo(edits);
        StatementEdits.addTo(edits);
        ResetEdits.addTo(edits);
        GuardEdits.addTo(edits);
        UnsetEdits.addReturns(edits);
        return edits.edits();
    }

    /** Returns the few edits that put a value in the place of junk. Only C and C++ have any. */
    public static List<Edit> ofWhatIsUnset(ParsedProgram program) {
        EditList edits = new EditList(program);
        if (!edits.isJava() && !edits.isPython()) {
            UnsetEdits.addReturns(edits);
            UnsetEdits.addFirstValues(edits);
        }
        return edits.edits();
    }
}
