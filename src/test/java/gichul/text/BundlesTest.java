package gichul.text;

import static org.assertj.core.api.Assertions.assertThat;

import gichul.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)[|}]");

    static Stream<String> bundles() {
        return Resources.under("src/main/resources", ".properties").stream()
                .map(file -> file.toString().replaceAll("_(en|ko)\\.properties$", ""))
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void englishAndKoreanHaveTheSameKeysAndArguments(String bundle) throws IOException {
        assertThat(argumentsByKey(bundle + "_ko.properties"))
                .isNotEmpty()
                .isEqualTo(argumentsByKey(bundle + "_en.properties"));
    }

    @Test
    void argumentsAreTakenLiterallyAndNestedMessagesAreTranslated() {
        Texts texts = new Texts("input/messages");
        Message message = texts.message("error", 1000, 2, texts.message("values", 1), "$1 {0} \\");

        assertThat(message.in(Language.ENGLISH)).isEqualTo("line 1000, column 2: expected 1 value, found $1 {0} \\");
        assertThat(message.in(Language.KOREAN)).contains("값 1개");
    }

    @Test
    void onlyAKoreanLocaleGivesKorean() {
        assertThat(Stream.of("ko", "ko_KR.UTF-8", "ko-KR").map(Language::ofLocale))
                .containsOnly(Language.KOREAN);
        assertThat(Stream.of("", "C", "kok_IN", "en_KR").map(Language::ofLocale))
                .containsOnly(Language.ENGLISH);
    }

    private static Map<String, Set<String>> argumentsByKey(String file) throws IOException {
        Properties texts = new Properties();
        texts.load(new StringReader(Resources.read(Path.of(file))));
        Map<String, Set<String>> arguments = new TreeMap<>();
        for (String key : texts.stringPropertyNames()) {
            assertThat(texts.getProperty(key)).as("%s in %s", key, file).isNotBlank();
            arguments.put(
                    key,
                    PLACEHOLDER
                            .matcher(texts.getProperty(key))
                            .results()
                            .map(found -> found.group(1))
                            .collect(Collectors.toSet()));
        }
        return arguments;
    }
}
