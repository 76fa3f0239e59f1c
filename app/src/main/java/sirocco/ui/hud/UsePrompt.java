package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import java.util.List;
import sirocco.core.body.DoorReach;
import sirocco.core.content.Attachment;
import sirocco.core.level.Fixture;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchState;
import sirocco.core.view.Snapshot;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the sights, what the key for using would do just now. As in logic, a door comes before a gun. */
final class UsePrompt {
    private static final float BELOW_SIGHTS = 62;
    private static final float PARTS_ROOM = 420;

    private final HudState situation;

    UsePrompt(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas) {
        if (!situation.playing()) {
            return;
        }
        Snapshot snapshot = situation.snapshot;
        MatchState state = snapshot.fixtureState();
        int door = DoorReach.find(snapshot.setup, state, situation.viewed().row);
        int gun = snapshot.gunInReach(snapshot.local);
        if (door != Fixture.NONE) {
            hint(canvas, state.fixture(door).phase().isOpen() ? "Close the door" : "Open the door");
        } else if (gun != 0) {
            hint(
                    canvas,
                    situation
                            .text()
                            .append("Pick up ")
                            .append(situation.content.weapon(gun).name()));
            attachments(canvas, situation.content.attachmentsOn(gun));
        }
    }

    private void hint(Canvas canvas, CharSequence does) {
        String key = situation.bindings.hint(Action.USE);
        UiElements.hint(canvas, key, does, canvas.width() / 2, canvas.height() / 2 + BELOW_SIGHTS, CENTRE);
    }

    private void attachments(Canvas canvas, List<Attachment> parts) {
        StringBuilder names = situation.text();
        for (int i = 0; i < parts.size(); i++) {
            names.append(i == 0 ? "" : ", ").append(parts.get(i).name());
        }
        float y = canvas.height() / 2 + BELOW_SIGHTS + 18;
        canvas.text(names, Fonts.SMALL, canvas.width() / 2, y, CENTRE, UiColours.SOFT, PARTS_ROOM);
    }
}
