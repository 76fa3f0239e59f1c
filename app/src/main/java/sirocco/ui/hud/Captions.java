package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;

import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.SpokenLine;
import sirocco.ui.settings.CaptionChoice;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The last call on the radio and the last cry, written out at the foot of the picture. */
final class Captions {
    /** A caption outlasts its voice by so many seconds, and fades in the last of them. */
    private static final float LINGER_SECONDS = 1.6f;

    private static final float FADE_SECONDS = 0.3f;
    private static final float HEIGHT = 24;
    private static final float PADDING = 10;

    /** From the foot of the HUD to the middle of the radio's line: clear of the skills, or of a watched team-mate's card. */
    private static final float RAISED = 102;

    private static final float RAISED_WHILE_WATCHING = 166;

    private static final String[] SIDES = {"ahead", "right", "behind", "left"};

    private static final class Line {
        int speaker = Config.NOBODY;
        String text = "";
        final Vector3f place = new Vector3f();
        double until = HudState.LONG_AGO;
    }

    private final HudState situation;
    private final Line call = new Line();
    private final Line cry = new Line();

    Captions(HudState situation) {
        this.situation = situation;
    }

    void heard(SpokenLine caption) {
        Line line = caption.radio ? call : cry;
        line.speaker = caption.speaker;
        line.text = caption.text;
        line.until = situation.now + caption.seconds + LINGER_SECONDS;
        if (!caption.radio) {
            line.place.set(situation.snapshot.players.get(caption.speaker).position);
        }
    }

    void draw(Canvas canvas) {
        CaptionChoice wanted = situation.settings.get(SettingCatalogue.CAPTIONS);
        float y = situation.floor(canvas) - (situation.watchingTeamMate() ? RAISED_WHILE_WATCHING : RAISED);
        if (wanted != CaptionChoice.OFF && situation.now < call.until) {
            CharSequence who = call.speaker == Config.NOBODY ? "Command" : situation.name(call.speaker);
            draw(canvas, call, who, UiColours.FRIEND, call.text, y);
        }
        if (wanted == CaptionChoice.ALL && situation.now < cry.until) {
            // An ear tells no name, and only roughly from where.
            int side = Math.round(situation.bearing(cry.place.x, cry.place.z) / (float) (Math.PI / 2));
            CharSequence words =
                    situation.text().append(cry.text).append(", ").append(SIDES[Math.floorMod(side, SIDES.length)]);
            draw(canvas, cry, "Someone", UiColours.SOFT, words, y - HEIGHT - 3);
        }
    }

    private void draw(Canvas canvas, Line line, CharSequence who, int colour, CharSequence words, float y) {
        float named = canvas.measure(who, Fonts.NAME) + PADDING * 0.7f;
        float width = named + canvas.measure(words, Fonts.BODY);
        float left = (canvas.width() - width) / 2;
        canvas.opacity(UiElements.ramp(0, FADE_SECONDS, line.until - situation.now));
        canvas.shape(canvas.width() / 2, y, width + 2 * PADDING, HEIGHT, UiColours.PANEL)
                .round(3);
        canvas.text(who, Fonts.NAME, left, y, LEFT, colour);
        canvas.text(words, Fonts.BODY, left + named, y, LEFT, UiColours.TEXT);
        canvas.opacity(1);
    }
}
