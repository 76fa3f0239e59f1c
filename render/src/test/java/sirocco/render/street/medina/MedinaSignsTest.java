package sirocco.render.street.medina;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;

class MedinaSignsTest {
    @ParameterizedTest
    @EnumSource(MedinaSigns.Trade.class)
    void everySignCanBeLettered(MedinaSigns.Trade trade) {
        Box sign = Box.around(Drawing.of(Grade.FINE, 1, pen -> MedinaSigns.board(pen, trade, 2, 0.5f))
                .mesh
                .build());
        assertThat(sign.size().x).isBetween(2f, 2.1f);
        assertThat(sign.size().y).isBetween(0.5f, 0.6f);
    }

    @Test
    void aSignTranslatesWholeWordsOfAnyName() {
        assertThat(MedinaSigns.Trade.translate("The old BAKERY")).contains(MedinaSigns.Trade.BOULANGERIE);
        assertThat(MedinaSigns.Trade.translate("Hotel Atlas")).contains(MedinaSigns.Trade.HOTEL);
        assertThat(MedinaSigns.Trade.translate("Steam Room")).isEmpty();
    }
}
