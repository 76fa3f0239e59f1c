package sirocco.rules;

import sirocco.core.body.VoxelGrid;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.level.Brush;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.Drop;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** What the dead leave behind, and who picks it up: the lowest slot in reach that has a use for it. */
final class Drops {
    private static final int PER_CENT = 100;

    /** How far below a death in the air its drop may come to lie. */
    private static final int FALL = Fixed.of(30);

    private final MatchState state;
    private final Content content;
    private final Tuning.Drops tuning;
    private final EventBus bus;
    private final EffectQueue queue;
    private final PlayerEvents herald;
    private final WallCheck walls;
    private final VoxelGrid reaches = new VoxelGrid();
    private final Ray ray = new Ray();
    private final Effect armour = new Effect();
    private final Vec place = new Vec();
    private final Vec near = new Vec();

    Drops(Match match, EventBus bus, EffectQueue queue, PlayerEvents herald) {
        this.state = match.state;
        this.content = match.setup.content();
        this.tuning = content.tuning().drops();
        this.bus = bus;
        this.queue = queue;
        this.herald = herald;
        walls = new WallCheck(bus);
        ray.mask = Brush.BODIES;
    }

    void leave(PlayerRow dead) {
        int roll = state.roll(1, PER_CENT);
        if (roll > tuning.ammunitionChance() + tuning.armourChance()) {
            return;
        }
        Row<Drop> drop = soonestGone();
        drop.set(Drop.KIND, roll <= tuning.ammunitionChance() ? Drop.AMMUNITION : Drop.ARMOUR);
        drop.set(Drop.ENDS_AT, state.tick() + tuning.ticks());
        dead.position(ray.origin).y += WallCheck.LIFT;
        ray.direction.set(0, -Fixed.ONE, 0);
        ray.range = FALL;
        drop.write(Drop.X, bus.ask(Topics.PHYSICS_RAY, ray).hit ? ray.point : dead.position(place));
    }

    void offer() {
        reaches.clear();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            reaches.add(slot, state.player(slot).position(near), tuning.radius());
        }
        for (int i = 0; i < state.drops.size(); i++) {
            Row<Drop> drop = state.drops.get(i);
            if (drop.is(Drop.KIND) && (state.tick() >= drop.get(Drop.ENDS_AT) || isTaken(drop))) {
                drop.clear();
            }
        }
    }

    private boolean isTaken(Row<Drop> drop) {
        int kind = drop.get(Drop.KIND);
        drop.read(Drop.X, place);
        long reach = (long) tuning.radius() * tuning.radius();
        for (int slots = reaches.near(place, place); slots != 0; slots &= slots - 1) {
            int slot = Integer.numberOfTrailingZeros(slots);
            PlayerRow player = state.player(slot);
            if (player.position(near).distanceSquared(place) <= reach
                    && player.standing()
                    && !player.enemy()
                    && needs(player, kind)
                    && !walls.separates(player, drop, Drop.X)) {
                if (kind == Drop.ARMOUR) {
                    queue.add(armour.of(Effect.Kind.ARMOUR, slot, slot, Cause.BUFF, 0, tuning.armour()));
                }
                herald.announce(Topics.DROP_TAKEN, player, kind, place);
                return true;
            }
        }
        return false;
    }

    private boolean needs(PlayerRow player, int kind) {
        Row<Arms> arms = player.arms;
        if (kind == Drop.ARMOUR) {
            return player.vitals.get(Vitals.ARMOUR) < content.tuning().life().maxArmour();
        }
        return arms.get(Arms.RESERVE) < content.weapon(arms.get(Arms.WEAPON)).reserve()
                || arms.get(Arms.STOWED_RESERVE)
                        < content.weapon(arms.get(Arms.STOWED_WEAPON)).reserve();
    }

    /** A free row's end is zero, so one is chosen if there is any. */
    private Row<Drop> soonestGone() {
        Row<Drop> soonest = state.drops.get(0);
        for (int i = 1; i < state.drops.size(); i++) {
            if (state.drops.get(i).get(Drop.ENDS_AT) < soonest.get(Drop.ENDS_AT)) {
                soonest = state.drops.get(i);
            }
        }
        return soonest;
    }
}
