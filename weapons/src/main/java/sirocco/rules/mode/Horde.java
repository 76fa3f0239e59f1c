package sirocco.rules.mode;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.EnemyType;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.core.level.Brush;
import sirocco.core.level.Marker;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Sides;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;
import sirocco.core.vocabulary.Topics;

/**
 * The enemies of the waves. They borrow the slots that no defender can need, and each slot is used again and again, for
 * whichever kind comes next. No command seats them, so every computer does it alike and nobody is told of a join.
 */
final class Horde {
    private static final int WHOLE = 100;

    private final MatchState state;
    private final Content content;
    private final SurvivalNumbers numbers;
    private final EventBus bus;
    private final List<SpawnPoint> entries;
    private final Ray sight = new Ray();
    private final Vec eye = new Vec();
    private final Vec other = new Vec();

    Horde(Match match, SurvivalNumbers numbers, EventBus bus) {
        state = match.state;
        content = match.setup.content();
        this.numbers = numbers;
        this.bus = bus;
        entries = match.setup.level().markers(Marker.Role.ENEMY_ENTRY).stream()
                .map(entry -> new SpawnPoint(entry.x(), entry.y(), entry.z(), entry.yaw(), SurvivalNumbers.ENEMIES))
                .toList();
        sight.mask = Brush.SIGHT;
        sight.anyHit = true;
    }

    List<SpawnPoint> entries() {
        return entries;
    }

    /** Lines up the wave that has just begun. */
    void muster(int defenders) {
        state.match.set(MatchField.ENEMIES_TO_COME, numbers.waves().size(wave(), defenders));
        state.match.set(MatchField.NEXT_ENEMY_AT, 0);
        int lacking = Config.MAX_PLAYERS - numbers.defenders() - Sides.size(state, SurvivalNumbers.ENEMIES);
        for (int slot = Config.MAX_PLAYERS - 1; slot >= 0 && lacking > 0; slot--) {
            if (!state.player(slot).present()) {
                seat(state.player(slot));
                lacking--;
            }
        }
    }

    /** The slot that has been dead for longest goes first, so that bodies lie for as long as they can. */
    boolean mayEnter(PlayerRow enemy, int defenders) {
        if (!state.match.is(MatchField.ENEMIES_TO_COME)
                || state.tick() < state.match.get(MatchField.NEXT_ENEMY_AT)
                || WaveStatus.enemiesInPlay(state) >= numbers.waves().atOnce(wave(), defenders)) {
            return false;
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow rival = state.player(slot);
            if (rival.enemy()
                    && !rival.alive()
                    && rival.vitals.get(Vitals.DIED_AT) < enemy.vitals.get(Vitals.DIED_AT)) {
                return false;
            }
        }
        return true;
    }

    /** Makes a life that has just begun the wave's next enemy. */
    void enter(PlayerRow enemy) {
        enemy.seat.set(Seat.ENEMY, nextKind(enemy) + 1);
        state.match.add(MatchField.ENEMIES_TO_COME, -1);
        state.match.set(MatchField.NEXT_ENEMY_AT, state.tick() + numbers.waves().intervalTicks());
        EnemyType kind = numbers.kindOf(enemy);
        enemy.rename(kind.name());
        enemy.vitals.set(Vitals.HEALTH, numbers.waves().health(kind, wave()));
        enemy.vitals.set(Vitals.ARMOUR, kind.armour());
        enemy.vitals.set(Vitals.PACE, kind.speed() - WHOLE);
        enemy.vitals.set(Vitals.PROTECTED_UNTIL, 0);
        enemy.vitals.set(Vitals.HURT_AT, state.tick());
        arm(enemy.arms, kind);
    }

    /** Keeps the enemies in rounds, and takes back any that is lost. Each is seen to once a second. */
    void update() {
        int slot = state.tick() % Config.TICK_RATE;
        if (slot >= Config.MAX_PLAYERS
                || !state.player(slot).enemy()
                || !state.player(slot).alive()) {
            return;
        }
        PlayerRow enemy = state.player(slot);
        enemy.arms.set(Arms.RESERVE, content.weapon(enemy.arms.get(Arms.WEAPON)).reserve());
        if (state.tick() - enemy.vitals.get(Vitals.HURT_AT) > numbers.waves().patienceTicks() && !seen(enemy)) {
            enemy.vitals.set(Vitals.HEALTH, 0);
            enemy.vitals.set(Vitals.DIED_AT, state.tick());
            state.match.add(MatchField.ENEMIES_TO_COME, 1);
        }
    }

    private void seat(PlayerRow enemy) {
        enemy.clear();
        enemy.seat.set(Seat.PRESENT, true);
        enemy.seat.set(Seat.BOT, true);
        enemy.seat.set(Seat.TEAM, SurvivalNumbers.ENEMIES);
        enemy.seat.set(Seat.ENEMY, 1);
        Loadout usual = content.tuning().loadout();
        enemy.seat.set(Seat.NEXT_PRIMARY, usual.primary());
        enemy.seat.set(Seat.NEXT_SECONDARY, usual.secondary());
        enemy.seat.set(Seat.NEXT_FIRST_SKILL, usual.firstSkill());
        enemy.seat.set(Seat.NEXT_SECOND_SKILL, usual.secondSkill());
        enemy.vitals.set(Vitals.KILLER, Config.NOBODY);
    }

    /** It has one gun: the stowed one is the same, and empty. */
    private void arm(Row<Arms> arms, EnemyType kind) {
        Weapon weapon = content.weapon(kind.weapon());
        arms.set(Arms.WEAPON, kind.weapon());
        arms.set(Arms.MAGAZINE, weapon.magazine());
        arms.set(Arms.RESERVE, weapon.reserve());
        arms.set(Arms.SELECTOR, 0);
        arms.set(Arms.STOWED_WEAPON, kind.weapon());
        arms.set(Arms.STOWED_MAGAZINE, 0);
        arms.set(Arms.STOWED_RESERVE, 0);
        arms.set(Arms.STOWED_SELECTOR, 0);
        arms.set(Arms.FRAGS, kind.frags());
        arms.set(Arms.SMOKES, 0);
        arms.set(Arms.FLASHBANGS, 0);
    }

    /** A kind that is new in this wave leads it. The rest are drawn by weight. */
    private int nextKind(PlayerRow entering) {
        List<EnemyType> kinds = numbers.enemies();
        int chosen = 0;
        int weights = 0;
        for (int index = 0; index < kinds.size(); index++) {
            EnemyType kind = kinds.get(index);
            if (kind.firstWave() == wave() && !state.match.is(MatchField.NEXT_ENEMY_AT)) {
                return index;
            }
            if (kind.firstWave() <= wave() && (kind.most() == 0 || inPlay(index, entering) < kind.most())) {
                weights += kind.weight();
                chosen = state.roll(1, weights) <= kind.weight() ? index : chosen;
            }
        }
        return chosen;
    }

    private int inPlay(int kind, PlayerRow besides) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow enemy = state.player(slot);
            count += slot != besides.slot && enemy.alive() && enemy.seat.get(Seat.ENEMY) == kind + 1 ? 1 : 0;
        }
        return count;
    }

    private boolean seen(PlayerRow enemy) {
        enemy.eye(eye);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow defender = state.player(slot);
            if (defender.alive()
                    && !defender.enemy()
                    && !bus.ask(Topics.PHYSICS_RAY, sight.between(eye, defender.eye(other))).hit) {
                return true;
            }
        }
        return false;
    }

    private int wave() {
        return state.match.get(MatchField.WAVE);
    }
}
