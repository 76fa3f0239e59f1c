package sirocco.audio.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.audio.match.Soundscapes.Bed;
import sirocco.audio.match.Soundscapes.Soundscape;
import sirocco.audio.sounds.Role;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;

class SoundscapesTest {
    private static final Soundscapes ALL = Soundscapes.BUILT_IN;
    private static final SoundCatalogue SOUNDS = new SoundCatalogue();

    @Test
    void everyMatchNamesRealSoundsAndHasAVoiceForEachOfItsBeds() {
        for (Theme theme : Theme.values()) {
            for (WeatherKind weather : WeatherKind.values()) {
                List<Soundscape> scapes = List.of(ALL.of(theme), ALL.of(weather), ALL.everywhere());
                assertThat(scapes.stream()
                                .flatMap(scape -> scape.beds().stream())
                                .map(Bed::sound))
                        .doesNotHaveDuplicates()
                        .hasSizeBetween(2, Role.BED.voices())
                        .allMatch(name -> SOUNDS.named(name).role() == Role.BED);
                assertThat(scapes.stream()
                                .flatMap(scape -> scape.calls().stream())
                                .flatMap(call -> Stream.concat(call.day().stream(), call.night().stream())))
                        .allMatch(name -> SOUNDS.named(name).role() == Role.TOWN);
            }
        }
    }
}
