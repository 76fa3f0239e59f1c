package sirocco.rules.mode;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.ObjectiveReach;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.BombRules;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.event.Explosion;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;

/** The bomb of a round and its sites: who is given it, planting, defusing and the blast. */
final class Bomb {
    /** It is planted this far ahead of the feet, which is within the room that a body keeps clear. */
    private static final int AHEAD = BodyCapsule.RADIUS * 2 / 3;

    /** The blast's middle is this far above the floor, so that it does not begin inside it. */
    private static final int BLAST_HEIGHT = Fixed.centimetres(40);

    private final MatchState state;
    private final EventBus bus;
    private final BombRules numbers;
    private final Carrying carrying;
    private final WallCheck walls;
    private final List<Objective> sites;

    /** The bomb's row, which follows the sites'. */
    private final int index;

    private final Row<ObjectiveField> row;
    private final Explosion blast = new Explosion();
    private final Effect wound = new Effect();
    private final Vec place = new Vec();
    private final Vec ahead = new Vec();

    Bomb(Match match, EventBus bus) {
        state = match.state;
        this.bus = bus;
        numbers = match.setup.mode().bomb().orElseThrow();
        walls = new WallCheck(bus);
        carrying = new Carrying(match, bus);
        sites = match.setup.level().markers(Marker.Role.BOMB_SITE).stream()
                .limit(numbers.sites())
                .map(site -> new Objective(site.name(), site.x(), site.y(), site.z(), site.radius()))
                .toList();
        index = sites.size();
        row = state.objectives.get(index);
    }

    void layOut(int attackers) {
        for (int i = 0; i < sites.size(); i++) {
            Row<ObjectiveField> site = state.addObjective(ObjectiveField.SITE, sites.get(i));
            site.set(ObjectiveField.OWNER, 1 - attackers);
            site.set(ObjectiveField.WORK_TICKS, numbers.plantTicks());
        }
        state.addObjective(ObjectiveField.BOMB, sites.get(0));
        row.set(ObjectiveField.OWNER, attackers);
        row.set(ObjectiveField.RADIUS, numbers.reach());
    }

    int attackers() {
        return row.get(ObjectiveField.OWNER);
    }

    ObjectiveState state() {
        return ObjectiveState.of(row);
    }

    /** Gives it to one of the living attackers: a person before a bot, and otherwise by the round's lot. */
    void handOut() {
        int lot = state.match.get(MatchField.SEED) + Xoshiro.mix(state.match.get(MatchField.ROUNDS));
        long best = Long.MIN_VALUE;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            long claim = Xoshiro.mix(lot + slot) + (player.seat.is(Seat.BOT) ? 0 : 1L << Integer.SIZE);
            if (player.alive() && player.team() == attackers() && claim > best) {
                best = claim;
                carrying.give(index, player);
            }
        }
    }

    /** The last tick of the fuse still belongs to whoever is defusing. */
    void burn() {
        if (state() == ObjectiveState.PLANTED && state.tick() > row.get(ObjectiveField.TIMER)) {
            explode();
        }
    }

    void update() {
        switch (state()) {
            case HOME -> handOut();
            case CARRIED -> carrying.follow(index, attackers());
            case DROPPED -> offer();
            case PLANTED -> {
                PlayerRow defuser = finisher(index);
                if (defuser != null) {
                    defuse(defuser);
                }
            }
            case DEFUSED, EXPLODED -> {}
        }
        for (int site = 0; site < sites.size(); site++) {
            PlayerRow planter = finisher(site);
            if (planter != null) {
                plant(site, planter);
            }
        }
    }

    private void offer() {
        int slot = carrying.toucher(index, attackers());
        if (slot != Config.NOBODY) {
            carrying.take(index, state.player(slot));
        }
    }

    /** Shows on a row who works on it and how far they are, and returns that player once they are done. */
    private @Nullable PlayerRow finisher(int objective) {
        Row<ObjectiveField> work = state.objectives.get(objective);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (Activity.of(player) == Activity.WORK && ObjectiveReach.find(state, player, walls) == objective) {
                int done = player.arms.get(Arms.ACTIVITY_TICKS);
                int needed = work.get(ObjectiveField.WORK_TICKS);
                show(work, slot, player.team(), Fixed.ratio(done, needed));
                return done >= needed ? player : null;
            }
        }
        if (work.get(ObjectiveField.WORKER) != Config.NOBODY) {
            show(work, Config.NOBODY, ObjectiveField.NO_TEAM, 0);
        }
        return null;
    }

    private static void show(Row<ObjectiveField> work, int worker, int team, int progress) {
        work.set(ObjectiveField.WORKER, worker);
        work.set(ObjectiveField.TAKER, team);
        work.set(ObjectiveField.PROGRESS, progress);
    }

    private void plant(int site, PlayerRow planter) {
        show(state.objectives.get(site), Config.NOBODY, ObjectiveField.NO_TEAM, 0);
        carrying.enter(index, ObjectiveState.PLANTED);
        row.write(
                ObjectiveField.X, planter.position(place).addScaled(ahead.look(row.get(ObjectiveField.YAW), 0), AHEAD));
        row.set(ObjectiveField.PLACE, site);
        row.set(ObjectiveField.LAST_CARRIER, planter.slot);
        row.set(ObjectiveField.TIMER, state.tick() + numbers.fuseTicks());
        row.set(ObjectiveField.WORK_TICKS, numbers.defuseTicks());
        planter.score.add(Score.OBJECTIVES, 1);
        planter.score.add(Score.POINTS, numbers.points());
        carrying.announce(index, ObjectiveChange.Kind.PLANTED, planter.slot);
    }

    private void defuse(PlayerRow defuser) {
        carrying.enter(index, ObjectiveState.DEFUSED);
        defuser.score.add(Score.OBJECTIVES, 1);
        defuser.score.add(Score.POINTS, numbers.points());
        carrying.announce(index, ObjectiveChange.Kind.DEFUSED, defuser.slot);
    }

    /** The blast is nobody's, and goes through walls. It counts as each victim's own doing. */
    private void explode() {
        carrying.enter(index, ObjectiveState.EXPLODED);
        carrying.announce(index, ObjectiveChange.Kind.EXPLODED, Config.NOBODY);
        blast.actor = Config.NOBODY;
        blast.counter = state.tick();
        blast.damage = numbers.damage();
        blast.innerRadius = numbers.innerRadius();
        blast.radius = numbers.radius();
        row.read(ObjectiveField.X, blast.point).y += BLAST_HEIGHT;
        bus.emit(Topics.EXPLOSION, blast);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow victim = state.player(slot);
            int damage =
                    blast.damageAt(victim.chest(place).subtract(blast.point).length());
            if (victim.alive() && damage > 0) {
                wound.of(Effect.Kind.DAMAGE, slot, slot, Cause.BOMB, 0, damage);
                victim.chest(wound.point);
                wound.direction.set(place).normalize();
                bus.emit(Topics.EFFECT_CAUSED, wound);
            }
        }
    }
}
