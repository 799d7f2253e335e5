package gichul.runner.platform;

import static gichul.runner.platform.Kernel32.WINDOWS;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import gichul.text.MachineFault;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A process tree in a job object, which is how Windows groups processes. Windows ends them all when the job's handle
 * closes, and so also when gichul itself is killed.
 */
final class JobObject implements ProcessTree {
    private static final int SEM_FAILCRITICALERRORS = 0x1;
    private static final int SEM_NOGPFAULTERRORBOX = 0x2;

    private static final int PROCESS_TERMINATE = 0x1;
    private static final int PROCESS_VM_READ = 0x10;
    private static final int PROCESS_SET_QUOTA = 0x100;
    private static final int PROCESS_QUERY_INFORMATION = 0x400;
    private static final int TO_MEASURE = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ;

    private static final int BASIC_ACCOUNTING_INFORMATION = 1;
    private static final int BASIC_PROCESS_ID_LIST = 3;
    private static final int EXTENDED_LIMIT_INFORMATION = 9;
    private static final int LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400;
    private static final int LIMIT_KILL_ON_JOB_CLOSE = 0x2000;

    // These are the sizes of Windows' structures, and the places of the fields that are used.
    private static final int LIMITS_BYTES = Native.POINTER_SIZE == 8 ? 144 : 112;
    private static final int LIMIT_FLAGS_AT = 16;
    private static final int ACCOUNTING_BYTES = 48;
    private static final int USER_TIME_AT = 0;
    private static final int KERNEL_TIME_AT = 8;
    private static final int ID_COUNT_AT = 4;
    private static final int IDS_AT = 8;
    private static final int COUNTERS_BYTES = 8 + 8 * Native.POINTER_SIZE;
    private static final int PEAK_WORKING_SET_AT = 8;

    private static final int MAX_IDS = 64;
    private static final int TICKS_PER_MILLISECOND = 10_000;

    private final Process process;
    private final Pointer handle;
    private final Pointer job;
    private long cpuTicks;
    private long peakBytes;
    private boolean ended;

    static {
        // Children inherit this. Without it, a crash or a missing DLL would wait for a click on a dialog.
        WINDOWS.SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    }

    /** Loads the native code now, so that no process runs outside its job while that happens. */
    static Function<Process, ProcessTree> maker() {
        return JobObject::new;
    }

    private JobObject(Process process) {
        this.process = process;
        // Java holds a handle of its own, so the id still means this process even if it has already ended.
        handle = required(
                WINDOWS.OpenProcess(TO_MEASURE | PROCESS_SET_QUOTA | PROCESS_TERMINATE, false, (int) process.pid()));
        job = required(WINDOWS.CreateJobObjectW(null, null));
        try (Memory limits = new Memory(LIMITS_BYTES)) {
            limits.clear();
            limits.setInt(LIMIT_FLAGS_AT, LIMIT_KILL_ON_JOB_CLOSE | LIMIT_DIE_ON_UNHANDLED_EXCEPTION);
            WINDOWS.SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, limits, LIMITS_BYTES);
        }
        // This fails for a process that has ended. Its own figures can still be read.
        WINDOWS.AssignProcessToJobObject(job, handle);
    }

    private Pointer required(@Nullable Pointer opened) {
        if (opened == null) {
            process.destroyForcibly();
            throw new MachineFault(Platform.TEXTS.message("cannot-start", "Windows error " + Native.getLastError()));
        }
        return opened;
    }

    /** The children count too: the python.exe of a virtual environment only starts the real one. */
    @Override
    public synchronized Run.Usage usage() {
        if (!ended) {
            cpuTicks = Math.max(cpuTicks, Math.max(ticksOfProcess(), ticksOfJob()));
            notePeakOf(handle);
            notePeaksOfMembers();
        }
        return new Run.Usage(cpuTicks / TICKS_PER_MILLISECOND, 0, peakBytes / 1024, false);
    }

    private long ticksOfProcess() {
        long[] kernel = {0};
        long[] user = {0};
        WINDOWS.GetProcessTimes(handle, new long[1], new long[1], kernel, user);
        return kernel[0] + user[0];
    }

    private long ticksOfJob() {
        try (Memory times = new Memory(ACCOUNTING_BYTES)) {
            return WINDOWS.QueryInformationJobObject(job, BASIC_ACCOUNTING_INFORMATION, times, ACCOUNTING_BYTES, null)
                    ? times.getLong(USER_TIME_AT) + times.getLong(KERNEL_TIME_AT)
                    : 0;
        }
    }

    private void notePeaksOfMembers() {
        try (Memory ids = new Memory(IDS_AT + (long) MAX_IDS * Native.POINTER_SIZE)) {
            ids.clear();
            WINDOWS.QueryInformationJobObject(job, BASIC_PROCESS_ID_LIST, ids, (int) ids.size(), null);
            for (long i = 0; i < Math.min(MAX_IDS, ids.getInt(ID_COUNT_AT)); i++) {
                Pointer member = WINDOWS.OpenProcess(TO_MEASURE, false, ids.getInt(IDS_AT + i * Native.POINTER_SIZE));
                if (member != null) {
                    notePeakOf(member);
                    WINDOWS.CloseHandle(member);
                }
            }
        }
    }

    /**
     * Reads the peak working set. The job object's own figure is committed memory, which counts all of a large array
     * that is barely touched.
     */
    private void notePeakOf(Pointer member) {
        try (Memory counters = new Memory(COUNTERS_BYTES)) {
            if (WINDOWS.K32GetProcessMemoryInfo(member, counters, COUNTERS_BYTES)) {
                peakBytes = Math.max(peakBytes, Pointer.nativeValue(counters.getPointer(PEAK_WORKING_SET_AT)));
            }
        }
    }

    @Override
    public synchronized void end() {
        if (!ended) {
            ended = true;
            WINDOWS.CloseHandle(job);
            WINDOWS.CloseHandle(handle);
            ProcessHandle.of(process.pid()).ifPresent(ProcessHandle::destroyForcibly);
        }
    }
}
