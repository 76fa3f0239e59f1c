package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import java.util.List;
import sirocco.core.body.DoorReach;
import sirocco.core.body.ObjectiveReach;
import sirocco.core.body.ReviveReach;
import sirocco.core.config.Config;
import sirocco.core.content.Attachment;
import sirocco.core.level.Fixture;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Activity;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Snapshot;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the sights, what the key for using would do just now. Its order is that of logic. */
final class UsePrompt {
    private static final float BELOW_SIGHTS = 62;
    private static final float PARTS_ROOM = 420;

    private final HudState situation;

    UsePrompt(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas) {
        PlayerRow player = situation.viewed().row;
        if (!situation.playing() || !player.standing() || Activity.of(player) == Activity.WORK) {
            return;
        }
        Snapshot snapshot = situation.snapshot;
        MatchState state = snapshot.fixtureState();
        int patient = ReviveReach.find(snapshot.setup, situation.state(), player, situation.walls);
        int objective = ObjectiveReach.find(situation.state(), player, situation.walls);
        int door = DoorReach.find(snapshot.setup, state, player);
        int gun = snapshot.gunInReach(snapshot.local);
        if (patient != Config.NOBODY) {
            hint(canvas, situation.text().append("Hold to revive ").append(situation.name(patient)));
        } else if (objective != ObjectiveField.NO_ROW) {
            boolean plants = situation.objective(objective).get(ObjectiveField.KIND) == ObjectiveField.SITE;
            hint(canvas, plants ? "Hold to plant the bomb" : "Hold to defuse the bomb");
        } else if (door != Fixture.NONE) {
            hint(canvas, state.fixture(door).phase().isOpen() ? "Close the door" : "Open the door");
        } else if (gun != 0) {
            hint(
                    canvas,
                    situation
                            .text()
                            .append("Pick up ")
                            .append(situation.content.weapon(gun).name()));
            attachments(canvas, situation.content.attachmentsOn(gun));
        } else if (snapshot.offersShop()) {
            hint(canvas, "Open the shop");
        }
    }

    private void hint(Canvas canvas, CharSequence does) {
        String key = situation.bindings.hint(Action.USE);
        float x = canvas.width() / 2;
        float y = canvas.height() / 2 + BELOW_SIGHTS;
        canvas.shape(x, y, UiElements.hintWidth(canvas, key, does) + 16, 28, UiColours.PANEL)
                .round(3);
        UiElements.hint(canvas, key, does, x, y, CENTRE);
    }

    private void attachments(Canvas canvas, List<Attachment> parts) {
        StringBuilder names = situation.text();
        for (int i = 0; i < parts.size(); i++) {
            names.append(i == 0 ? "" : ", ").append(parts.get(i).name());
        }
        float y = canvas.height() / 2 + BELOW_SIGHTS + 25;
        canvas.text(names, Fonts.SMALL, canvas.width() / 2, y, CENTRE, UiColours.SOFT, PARTS_ROOM);
    }
}
