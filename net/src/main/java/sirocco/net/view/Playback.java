package sirocco.net.view;

import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.input.SealedTick;
import sirocco.core.match.Simulation;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;

/** What a live match shows in place of the present: kill cams, and at its end the verdict, a replay and the podium. */
public final class Playback implements AutoCloseable {
    private static final int VERDICT_TICKS = Config.ticks(1600);

    /** The per cent of the end screen, after the verdict, that the replay may take. The podium needs the rest. */
    private static final int REPLAY_SHARE = 45;

    private final MatchState live;
    private final Snapshot snapshot;
    private final Footage footage;
    private final ClipPlayer player;
    private final KillCam killCam;
    private final Highlights highlights;
    private final int endScreenTicks;
    private Finale finale = Finale.NONE;
    private boolean unhurried;

    /** @param spare a simulation of the same match, for the past to be run in */
    public Playback(Simulation confirmed, Simulation spare, MatchPresenter screen) {
        live = confirmed.state();
        snapshot = screen.snapshot();
        footage = new Footage(live.size());
        player = new ClipPlayer(spare, screen);
        killCam = new KillCam(footage, player, new MatchClip(live.size()));
        highlights = new Highlights(confirmed, footage);
        endScreenTicks = confirmed.setup().content().tuning().flow().endScreenTicks();
        confirmed.bus().on(Topics.PLAYER_KILLED, killCam::killed);
    }

    /** Whether an event is about the match rather than the scene, so that it is told live and never again. */
    public static boolean isNews(Topic<?> topic) {
        return topic.equals(Topics.PLAYER_JOIN)
                || topic.equals(Topics.PLAYER_LEAVE)
                || topic.equals(Topics.PLAYER_KILLED)
                || topic.equals(Topics.PLAYER_PING)
                || topic.equals(Topics.ZONE_CAPTURED)
                || topic.equals(Topics.OBJECTIVE_CHANGED)
                || topic.equals(Topics.LADDER_MOVED)
                || topic.equals(Topics.MEDAL_EARNED)
                || topic.equals(Topics.MATCH_OVER);
    }

    /** Whether the past is on show. */
    public boolean running() {
        return player.running();
    }

    /** Says whether a vote will hold up the next match, which leaves time for the whole replay. */
    public void expectVote(boolean expected) {
        unhurried = expected;
    }

    /** Notes the live state before each of its ticks. */
    public void beforeTick() {
        footage.beforeTick(live);
    }

    public void afterTick(SealedTick tick) {
        footage.afterTick(tick);
        highlights.afterTick();
    }

    /** Drops the history, because the live state no longer follows from it. */
    public void forget() {
        player.stop();
        footage.forget();
    }

    /** Ends the replay that is running, and returns whether there was one. */
    public boolean skip() {
        boolean ran = running();
        player.stop();
        return ran;
    }

    /**
     * Starts, goes on or ends as the live state demands. It returns whether it has filled the snapshot.
     *
     * @param slot the local player's, or nobody
     */
    public boolean show(int slot) {
        player.advance();
        if (live.match.is(MatchField.OVER_AT)) {
            finale = nextPart(live.tick() - live.match.get(MatchField.OVER_AT));
        } else if (slot != Config.NOBODY && !snapshot.setup.mode().deadSitOut()) {
            // Those who sit out get no kill cam, since it would show their team where the killer hides.
            killCam.direct(live, live.player(slot));
        }
        snapshot.finale = finale;
        return player.show();
    }

    @Override
    public void close() {
        player.close();
    }

    private Finale nextPart(int sinceEnd) {
        if (finale == Finale.NONE) {
            player.stop();
            return Finale.VERDICT;
        }
        if (finale == Finale.VERDICT && sinceEnd < VERDICT_TICKS) {
            return finale;
        }
        if (finale == Finale.VERDICT && highlights.kind() != Finale.NONE) {
            int ticks = unhurried ? MatchClip.LONGEST : (endScreenTicks - sinceEnd) * REPLAY_SHARE / 100;
            if (ticks > 2 * MatchClip.AFTERMATH) {
                player.play(highlights.clip(), ticks);
            }
        }
        return running() ? highlights.kind() : Finale.PODIUM;
    }
}
