package sirocco.baseline.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** A feature module's tests may use its siblings, but the compiler must not let its source see them. */
class ModulesTest {
    private static final String SEEN_BY_SOURCE = "//dependency[groupId='sirocco' and not(scope='test')]/artifactId";

    @ParameterizedTest
    @ValueSource(strings = {"physics", "weapons", "ai", "net", "render", "fx", "audio"})
    void itsSourceDependsOnTheCoreAlone(String module) throws Exception {
        Document pom = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(Path.of("..", module, "pom.xml").toFile());
        NodeList found =
                (NodeList) XPathFactory.newInstance().newXPath().evaluate(SEEN_BY_SOURCE, pom, XPathConstants.NODESET);

        assertThat(IntStream.range(0, found.getLength())
                        .mapToObj(i -> found.item(i).getTextContent()))
                .containsExactly("sirocco-engine-core");
    }
}
