package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import sirocco.baseline.process.Jar;

class PackagingTest {
    private final List<String> entries;

    PackagingTest() throws IOException {
        try (ZipFile jar = new ZipFile(Jar.GAME.toFile())) {
            entries = jar.stream().map(ZipEntry::getName).toList();
        }
    }

    @Test
    void theJarIsSmallAndHoldsNoArt() throws IOException {
        assertThat(Files.size(Jar.GAME)).isLessThanOrEqualTo(25_000_000);
        assertThat(entries)
                .noneMatch(name -> name.matches(
                        "(?i).*\\.(png|jpe?g|gif|bmp|tga|dds|ktx2?|hdr|svg|ico|obj|fbx|gl(b|tf)|wav|ogg|mp3|flac)"));
    }

    @Test
    void itCarriesTheNativesOfSixPlatforms() {
        for (String system : List.of("linux", "macos", "windows")) {
            for (String processor : List.of("x64", "arm64")) {
                assertThat(entries.stream()
                                .filter(name -> name.matches(system + "/" + processor + "/.*\\.(so|dylib|dll)")))
                        .as(system + " " + processor)
                        .anyMatch(name -> name.contains("glfw"))
                        .anyMatch(name -> name.contains("opengl"))
                        .anyMatch(name -> name.contains("openal"))
                        .anyMatch(name -> name.contains("stb"));
            }
        }
    }

    @Test
    void everyLicenceThatItListsIsInIt() throws IOException {
        String list = Files.readString(Jar.ROOT.resolve("app/src/main/resources/META-INF/licenses/README.md"));

        assertThat(Pattern.compile("`(\\S+\\.txt)`")
                        .matcher(list)
                        .results()
                        .map(name -> "META-INF/licenses/" + name.group(1)))
                .hasSizeGreaterThan(10)
                .isSubsetOf(entries);
    }
}
