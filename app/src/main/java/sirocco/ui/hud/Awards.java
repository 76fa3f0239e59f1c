package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.event.Damage;
import sirocco.core.event.PlayerEvent;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Drop;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Beside the sights, the points just earned and what for. */
final class Awards {
    private static final int LINES = 4;
    private static final double SECONDS = 2.4;

    private final HudState situation;
    private final StringBuilder[] lines =
            Stream.generate(StringBuilder::new).limit(LINES).toArray(StringBuilder[]::new);
    private int count;
    private int total;
    private double changed = HudState.LONG_AGO;
    private int slot = Config.NOBODY;
    private int points;
    private int assists;

    Awards(HudState situation) {
        this.situation = situation;
    }

    void killed(Damage damage) {
        if (damage.actor != situation.snapshot.viewed || damage.victim == damage.actor) {
            return;
        }
        PlayerRow killer = situation.state().player(damage.actor);
        boolean mistake = situation.state().player(damage.victim).team() == killer.team();
        add().append(mistake ? "Team kill  " : "Killed  ").append(situation.name(damage.victim));
        if (damage.headshot && !mistake) {
            add().append("Headshot");
        }
        if (killer.vitals.get(Vitals.STREAK) > 2 && !mistake) {
            add().append(killer.vitals.get(Vitals.STREAK)).append(" in a row");
        }
    }

    void took(PlayerEvent drop) {
        if (drop.actor == situation.snapshot.viewed) {
            add().append(drop.value == Drop.ARMOUR ? "Armour picked up" : "Ammo picked up");
        }
    }

    void follow() {
        Row<Score> score = situation.state().player(situation.viewed().row.slot).score;
        if (slot == situation.snapshot.viewed && !situation.snapshot.cut) {
            if (score.get(Score.ASSISTS) > assists) {
                add().append("Assist");
            }
            if (score.get(Score.POINTS) > points) {
                renew();
                total += score.get(Score.POINTS) - points;
            }
        }
        slot = situation.snapshot.viewed;
        points = score.get(Score.POINTS);
        assists = score.get(Score.ASSISTS);
    }

    void draw(Canvas canvas) {
        double age = situation.now - changed;
        if (age >= SECONDS) {
            return;
        }
        float x = canvas.width() / 2 + 52 + 8 * UiElements.settle(0, 0.2, age);
        float y = canvas.height() / 2 - 48;
        canvas.opacity(UiElements.ramp(SECONDS, SECONDS - 0.4, age));
        if (total > 0) {
            canvas.text(situation.text().append('+').append(total), Fonts.LARGE, x, y, LEFT, UiColours.SUN);
        }
        for (int i = 0; i < count; i++) {
            canvas.text(lines[i], Fonts.SMALL, x, y + 21 + 16 * i, LEFT, UiColours.TEXT);
        }
        canvas.opacity(1);
    }

    private StringBuilder add() {
        renew();
        if (count == LINES) {
            StringBuilder oldest = lines[0];
            System.arraycopy(lines, 1, lines, 0, --count);
            lines[count] = oldest;
        }
        return Labels.fresh(lines[count++]);
    }

    private void renew() {
        if (situation.now - changed >= SECONDS) {
            count = 0;
            total = 0;
        }
        changed = situation.now;
    }
}
