package sirocco.tools.sound;

import java.util.List;
import java.util.OptionalLong;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.Simulations;
import sirocco.audio.AudioSubsystem;
import sirocco.audio.MixRecorder;
import sirocco.audio.synth.Clip;
import sirocco.core.config.Config;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.scene.Camera;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.view.PlayerView;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;

/** The mix of a real match of twenty bots, heard through the ears of one. */
final class Fight {
    private static final int FRAME_RATE = 60;

    /** The recording begins with the listener's first shot, or after so long without one. */
    private static final int LONGEST_APPROACH_SECONDS = 60;

    private Fight() {}

    static Clip record(long seed, int seconds, Volumes volumes) {
        Simulations simulations = new Simulations();
        MatchResources arena = simulations.arena(null);
        ManualClock clock = new ManualClock();
        MixRecorder recorder = new MixRecorder();
        Head head = new Head();
        List<Subsystem> subsystems = List.of(new AudioSubsystem(volumes, recorder), head);
        try (Game game = new Game(simulations, clock, NetSubsystem.stepped(arena, clock, null), subsystems)) {
            game.request(new Request.Demo(new MatchOptions(
                    OptionalLong.of(seed), MatchRules.unlimited(Mode.TDM), Config.MAX_PLAYERS, Difficulty.NORMAL)));
            for (int frame = 0; frame < LONGEST_APPROACH_SECONDS * FRAME_RATE && !head.hasFired; frame++) {
                recorder.take();
                play(game, clock, 1);
            }
            play(game, clock, seconds * FRAME_RATE - 1);
            return recorder.take();
        }
    }

    private static void play(Game game, ManualClock clock, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            clock.advanceFrame(FRAME_RATE);
            game.frame(false);
        }
    }

    /** Puts the camera at the followed player's eyes, in place of {@code fx}, which would need a renderer. */
    private static final class Head implements Subsystem {
        private final Camera camera = new Camera();
        private int viewed = Config.NOBODY;
        private boolean hasFired;

        @Override
        public String id() {
            return "head";
        }

        @Override
        public void start(Context context) {
            context.on(Topics.WEAPON_FIRE, shot -> hasFired |= shot.actor == viewed);
            context.on(Topics.MATCH_FRAME, snapshot -> {
                viewed = snapshot.viewed;
                PlayerView player = snapshot.players.get(Math.max(0, snapshot.viewed));
                camera.position.set(player.eye);
                camera.look(player.yaw, player.pitch, 0);
                context.bus().emit(Topics.CAMERA_PLACED, camera);
            });
        }
    }
}
