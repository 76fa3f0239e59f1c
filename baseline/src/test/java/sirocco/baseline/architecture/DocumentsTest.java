package sirocco.baseline.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.baseline.process.Jar;
import sirocco.core.bus.Query;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.vocabulary.Topics;

/** The documents that are contracts say what the code does. */
class DocumentsTest {
    private static final Pattern TOPIC_ROW =
            Pattern.compile("^\\| `([a-z:-]+)` \\| (event|query) \\| `(\\w+)` \\|", Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");
    private static final Pattern SECTION_LINK = Pattern.compile("]\\((?!https?:)([^)#]*)#([^)]+)");

    @Test
    void theEventTableIsTheVocabulary() throws Exception {
        List<String> declared = new ArrayList<>();
        for (var field : Topics.class.getFields()) {
            if (field.get(null) instanceof Topic<?> topic) {
                declared.add(topic.name() + " event " + topic.payload().getSimpleName());
            } else if (field.get(null) instanceof Query<?> query) {
                declared.add(query.name() + " query " + query.payload().getSimpleName());
            }
        }

        assertThat(TOPIC_ROW
                        .matcher(Files.readString(Jar.ROOT.resolve("ARCHITECTURE.md")))
                        .results()
                        .map(row -> row.group(1) + " " + row.group(2) + " " + row.group(3)))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(declared);
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        try (Stream<Path> pages = Files.walk(Jar.ROOT, 2)) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                LINK.matcher(Files.readString(page))
                        .results()
                        .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                                .as("A link in " + page)
                                .exists());
            }
        }
    }

    @Test
    void everyLinkToASectionLeadsToAHeading() throws IOException {
        try (Stream<Path> pages = Files.walk(Jar.ROOT, 2)) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                for (MatchResult link :
                        SECTION_LINK.matcher(Files.readString(page)).results().toList()) {
                    assertThat(anchorsOf(link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1))))
                            .as("A link in " + page)
                            .contains(link.group(2));
                }
            }
        }
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    @Test
    void theReleaseHasOneNumber() throws IOException {
        assertThat(Files.readString(Jar.ROOT.resolve("pom.xml")))
                .containsPattern("sirocco-parent</artifactId>\\s*<version>" + Pattern.quote(Config.RELEASE) + "<");
        for (String file : List.of("app/deploy/Dockerfile", "app/deploy/fleet.yaml", "docs/servers.md")) {
            assertThat(Jar.ROOT.resolve(file)).content(UTF_8).contains("sirocco-server:" + Config.RELEASE);
        }
    }
}
