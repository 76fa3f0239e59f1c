package sirocco.app.film;

import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** Knows who is in the picture, and for the views that show a whole soldier, travels along with them. */
final class FilmCamera implements Subsystem {
    /** Metres from the soldier and over their feet, at which they fill most of the picture's height. */
    private static final float DISTANCE = 2.1f;

    private static final float HEIGHT = 0.95f;

    private final Framing framing;
    private final Vector3f way = new Vector3f();
    private @Nullable Snapshot snapshot;
    private int subject = Config.NOBODY;
    private float yaw;

    /** Where a film is taken from. */
    enum Framing {
        EYES,
        CHASE,
        /** From the right of the way that the soldier faces as the film begins. */
        SIDE,
        FRONT
    }

    FilmCamera(Framing framing) {
        this.framing = framing;
    }

    @Override
    public String id() {
        return "film camera";
    }

    @Override
    public void start(Context context) {
        context.on(Topics.MATCH_FRAME, this::follow);
    }

    Snapshot.Viewpoint viewpoint() {
        return framing == Framing.EYES ? Snapshot.Viewpoint.EYES : Snapshot.Viewpoint.CHASE;
    }

    /** Settles on a player of the last frame, by default the viewer's own choice, and returns their slot. */
    int choose(@Nullable String name) {
        if (snapshot == null || snapshot.viewed == Config.NOBODY) {
            throw new UserError("Nobody is in the match at that tick. Choose a later --from.");
        }
        subject = name == null ? snapshot.viewed : find(snapshot, name);
        yaw = snapshot.players.get(subject).yaw + (float) (framing == Framing.SIDE ? -Math.PI / 2 : Math.PI);
        return subject;
    }

    private static int find(Snapshot frame, String name) {
        List<PlayerRow> present =
                frame.confirmed.players.stream().filter(PlayerRow::present).toList();
        return present.stream()
                .filter(player -> player.name().equals(name))
                .findFirst()
                .or(() -> present.stream()
                        .filter(player -> player.name().equalsIgnoreCase(name))
                        .findFirst())
                .orElseThrow(() -> new UserError("Nobody is called " + name + " at that tick. Give --player one of: "
                        + present.stream().map(PlayerRow::name).collect(Collectors.joining(", ")) + "."))
                .slot;
    }

    private void follow(Snapshot frame) {
        snapshot = frame;
        if (subject != Config.NOBODY && (framing == Framing.SIDE || framing == Framing.FRONT)) {
            PlayerView soldier = frame.players.get(subject);
            frame.viewpoint = Snapshot.Viewpoint.FREE;
            frame.viewed = Config.NOBODY;
            frame.freeYaw = yaw;
            frame.freePitch = 0;
            frame.freePosition.set(soldier.position).add(0, HEIGHT, 0).fma(-DISTANCE, Units.look(yaw, 0, way));
        }
    }
}
