package gichul.web;

import gichul.text.Language;
import gichul.text.MachineFault;
import gichul.text.Message;
import gichul.text.Printable;
import gichul.text.UserError;
import io.javalin.http.HttpStatus;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;

/** A request that is not carried out, and why. */
final class HttpError extends RuntimeException {
    private final HttpStatus status;
    private final transient Message reason;

    HttpError(HttpStatus status, Message reason) {
        this.status = status;
        this.reason = reason;
    }

    static HttpError of(Throwable thrown) {
        if (thrown instanceof ExecutionException && thrown.getCause() != null) {
            return of(thrown.getCause());
        }
        if (thrown instanceof HttpError error) {
            return error;
        }
        if (thrown instanceof UserError userError) {
            return new HttpError(HttpStatus.BAD_REQUEST, userError.reason());
        }
        if (thrown instanceof CancellationException || thrown instanceof InterruptedException) {
            return new HttpError(HttpStatus.CONFLICT, Server.TEXTS.message("cancelled"));
        }
        return new HttpError(
                HttpStatus.INTERNAL_SERVER_ERROR,
                thrown instanceof MachineFault fault
                        ? fault.reason()
                        : Server.TEXTS.message("internal-error", Printable.line(thrown.toString())));
    }

    HttpStatus status() {
        return status;
    }

    Message reason() {
        return reason;
    }

    record Reply(String trouble) {}

    Reply json(Language language) {
        return new Reply(Advice.text(reason, language));
    }
}
