package gichul.web;

import gichul.text.Language;
import gichul.text.Message;
import gichul.text.Texts;
import java.util.List;

/** Rewords the advice that names a flag or a command, so that it names the page's controls instead. */
final class Advice {
    /** Each key is another bundle's name and one of its keys. */
    private static final Texts REWORDED = new Texts("web/advice");

    private Advice() {}

    static String text(Message message, Language language) {
        return reworded(message).in(language);
    }

    static Message reworded(Message message) {
        List<Object> arguments = message.arguments().stream()
                .map(argument -> argument instanceof Message inner ? reworded(inner) : argument)
                .toList();
        String key = message.texts().name() + "/" + message.key();
        return REWORDED.bundle(Language.ENGLISH).containsKey(key)
                ? new Message(REWORDED, key, arguments)
                : new Message(message.texts(), message.key(), arguments);
    }
}
