package sirocco.ai.bot;

import sirocco.core.event.TeamPing;
import sirocco.core.input.PingKind;
import sirocco.core.math.Vec;

/** What a person has told a bot to do. It ends with the bot's life. */
public final class Errand {
    public final Vec place = new Vec();
    public PingKind kind = PingKind.LOOK;

    /** The slot of whoever gave it. */
    public int leader;

    public int givenAt = BotWorld.NEVER;

    /** The tick on which the bot says that it has heard. */
    public int answerAt = BotWorld.NEVER;

    private final BotWorld world;
    private int until = BotWorld.NEVER;

    Errand(BotWorld world) {
        this.world = world;
    }

    public void take(TeamPing ping, int ticks) {
        kind = ping.kind;
        leader = ping.actor;
        place.set(ping.point);
        givenAt = world.now();
        until = givenAt + ticks;
    }

    /** With one life to a round, a dead person could never take an order back, so theirs end with them. */
    public boolean stands() {
        return world.now() < until
                && (world.mode.bomb().isEmpty() || world.state.player(leader).alive());
    }

    public void end() {
        until = BotWorld.NEVER;
    }
}
