package sirocco.tools.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.app.film.ContactSheet;
import sirocco.app.wiring.Simulations;
import sirocco.core.image.Image;
import sirocco.net.match.MatchResources;

class ViewsTest {
    @Test
    void viewsAreSpreadOverTheMapAndMoreOfThemKeepTheFirst() {
        MatchResources market = new Simulations().arena(null);

        List<Shot> many = Views.of(market, 12, 5, "12:00");

        assertThat(places(many))
                .doesNotHaveDuplicates()
                .startsWith(places(Views.of(market, 3, 5, "12:00")).toArray(String[]::new));
        assertThat(many.stream()
                        .map(shot -> shot.cast().get(0).at())
                        .map(at -> List.of(at[0] < 0, at[2] < 0))
                        .distinct())
                .as("the map's quarters")
                .hasSize(4);
    }

    @Test
    void aSheetHasItsPicturesInReadingOrderAndShrinksLargeOnes() {
        ContactSheet sheet = new ContactSheet(3, 2000, 100);
        for (int colour : new int[] {0xff0000, 0x00ff00, 0x0000ff}) {
            sheet.add(Image.filled(2000, 100, colour));
        }

        Image image = sheet.image();

        assertThat(List.of(image.width(), image.height())).containsExactly(2004, 104);
        assertThat(List.of(image.get(0, 0), image.get(2003, 0), image.get(0, 103), image.get(2003, 103)))
                .containsExactly(0xffff0000, 0xff00ff00, 0xff0000ff, 0xff000000);
    }

    private static List<String> places(List<Shot> shots) {
        return shots.stream()
                .map(shot -> Arrays.toString(shot.cast().get(0).at()))
                .toList();
    }
}
