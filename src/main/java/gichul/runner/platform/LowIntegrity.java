package gichul.runner.platform;

import static gichul.runner.platform.Advapi32.SECURITY;
import static gichul.runner.platform.Kernel32.WINDOWS;
import static gichul.runner.platform.WindowsProcess.check;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.WString;
import com.sun.jna.ptr.PointerByReference;
import gichul.text.Message;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Confines a process on Windows. One of low integrity can write only what is labelled low, and a user's files are not.
 * It can still read them, and use the network.
 *
 * @param scratch the workspace's folder
 */
record LowIntegrity(Path scratch) implements Confinement {
    private static final String LOW_LEVEL = "S-1-16-4096";
    private static final String LOW_WITH_ALL_IN_IT = "S:(ML;OICI;NW;;;LW)";
    private static final int TO_ASSIGN_COPY_QUERY_AND_ADJUST = 0x1 | 0x2 | 0x8 | 0x80;
    private static final int SECURITY_IMPERSONATION = 2;
    private static final int TOKEN_PRIMARY = 1;
    private static final int TOKEN_INTEGRITY_LEVEL = 25;
    private static final int SE_GROUP_INTEGRITY = 0x20;
    private static final int SE_FILE_OBJECT = 1;
    private static final int LABEL_SECURITY_INFORMATION = 0x10;

    @Override
    public Process start(ProcessBuilder builder, Job job) throws IOException {
        if (!job.folder().startsWith(scratch)) {
            // This job builds an entry of the cache, and runs unconfined. A low label would stay on the entry, and let
            // any program write there later.
            return builder.start();
        }
        labelLow(job.folder());
        Pointer token = lowToken();
        try {
            return WindowsProcess.start(builder, token);
        } finally {
            WINDOWS.CloseHandle(token);
        }
    }

    private static void labelLow(Path folder) throws IOException {
        PointerByReference descriptor = new PointerByReference();
        check(SECURITY.ConvertStringSecurityDescriptorToSecurityDescriptorW(
                new WString(LOW_WITH_ALL_IN_IT), 1, descriptor, null));
        try {
            PointerByReference labels = new PointerByReference();
            check(SECURITY.GetSecurityDescriptorSacl(descriptor.getValue(), new int[1], labels, new int[1]));
            int error = SECURITY.SetNamedSecurityInfoW(
                    new WString(folder.toString()),
                    SE_FILE_OBJECT,
                    LABEL_SECURITY_INFORMATION,
                    null,
                    null,
                    null,
                    labels.getValue());
            if (error != 0) {
                throw new IOException("Windows error " + error);
            }
        } finally {
            WINDOWS.LocalFree(descriptor.getValue());
        }
    }

    private static Pointer lowToken() throws IOException {
        PointerByReference own = new PointerByReference();
        PointerByReference copy = new PointerByReference();
        PointerByReference level = new PointerByReference();
        check(SECURITY.OpenProcessToken(WINDOWS.GetCurrentProcess(), TO_ASSIGN_COPY_QUERY_AND_ADJUST, own));
        try (Memory label = new Memory(2L * Native.POINTER_SIZE)) {
            check(SECURITY.DuplicateTokenEx(
                    own.getValue(),
                    TO_ASSIGN_COPY_QUERY_AND_ADJUST,
                    null,
                    SECURITY_IMPERSONATION,
                    TOKEN_PRIMARY,
                    copy));
            check(SECURITY.ConvertStringSidToSidW(new WString(LOW_LEVEL), level));
            label.setPointer(0, level.getValue());
            label.setInt(Native.POINTER_SIZE, SE_GROUP_INTEGRITY);
            int bytes = (int) label.size() + SECURITY.GetLengthSid(level.getValue());
            check(SECURITY.SetTokenInformation(copy.getValue(), TOKEN_INTEGRITY_LEVEL, label, bytes));
            return copy.getValue();
        } finally {
            WINDOWS.LocalFree(level.getValue());
            WINDOWS.CloseHandle(own.getValue());
        }
    }

    @Override
    public Message description() {
        return Platform.TEXTS.message("confined.windows");
    }
}
