package sirocco.rules.mode;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Weapon;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Loadout;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.match.ShopTerms;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Sides;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.PlayerEvents;

/**
 * A few defenders against waves that grow, with a break for shopping after each. The defenders' score is the waves
 * that they have finished. They win by reaching a limit, and lose when the last of them falls.
 */
final class Survival implements ModeRules {
    private final Match match;
    private final MatchState state;
    private final SurvivalNumbers numbers;
    private final EventBus bus;
    private final Horde horde;
    private final Shopkeeper shop;
    private final Loadout issue;
    private final PlayerEvent wave = new PlayerEvent();

    Survival(Match match, EventBus bus, PlayerEvents events) {
        this.match = match;
        state = match.state;
        numbers = match.setup.mode().survival().orElseThrow();
        this.bus = bus;
        horde = new Horde(match, numbers, bus);
        shop = new Shopkeeper(match, numbers, bus, events);
        issue = match.setup.content().resolve(new Loadout(numbers.primary(), numbers.secondary(), 0, 0));
        bus.on(Topics.MATCH_COMMAND, shop::serve);
    }

    @Override
    public void beginRound() {
        shop.setUp();
    }

    @Override
    public void update() {
        if (WaveStatus.inBreak(state)) {
            passBreak();
        } else if (WaveStatus.enemiesLeft(state) > 0) {
            horde.update();
        } else if (WaveStatus.standing(state) > 0) {
            finishWave();
        }
    }

    @Override
    public void scoreKill(PlayerRow killer, PlayerRow victim) {
        if (victim.enemy()) {
            killer.score.add(Score.POINTS, numbers.kindOf(victim).bounty());
        }
    }

    /** Someone who joins during a wave fights at once. The dead wait for its end. */
    @Override
    public boolean mayRespawn(PlayerRow player) {
        if (player.enemy()) {
            return horde.mayEnter(player, defenders());
        }
        return WaveStatus.inBreak(state) || !player.vitals.is(Vitals.SPAWNS);
    }

    @Override
    public List<SpawnPoint> starts(PlayerRow player) {
        return player.enemy() ? horde.entries() : shop.standingRoom();
    }

    @Override
    public void equip(PlayerRow player) {
        if (player.enemy()) {
            horde.enter(player);
        } else {
            Content content = match.setup.content();
            arm(player, Arms.WEAPON, Arms.MAGAZINE, Arms.RESERVE, ShopTerms.asFitted(content, player, issue.primary()));
            arm(
                    player,
                    Arms.STOWED_WEAPON,
                    Arms.STOWED_MAGAZINE,
                    Arms.STOWED_RESERVE,
                    ShopTerms.asFitted(content, player, issue.secondary()));
            player.arms.set(Arms.SELECTOR, 0);
            player.arms.set(Arms.STOWED_SELECTOR, 0);
        }
    }

    @Override
    public int damage(PlayerRow attacker, int points) {
        return attacker.enemy()
                ? numbers.waves().damage(numbers.kindOf(attacker), state.match.get(MatchField.WAVE), points)
                : points;
    }

    @Override
    public boolean leavesDrop(PlayerRow dead) {
        return !dead.enemy() || state.roll(1, 100) <= numbers.kindOf(dead).loot();
    }

    @Override
    public int outcome(boolean timeUp) {
        if (!WaveStatus.inBreak(state) && allHaveFallen()) {
            return SurvivalNumbers.ENEMIES;
        }
        int limit = match.setup.rules().scoreLimit();
        boolean enough = limit > 0 && state.match.get(MatchField.ROUNDS) >= limit;
        return timeUp || enough ? SurvivalNumbers.DEFENDERS : UNDECIDED;
    }

    /** The first break's clock starts with the first defender. */
    private void passBreak() {
        if (!shop.open()) {
            if (WaveStatus.standing(state) > 0) {
                shop.openUntil(state.tick() + numbers.waves().firstBreakTicks());
            }
        } else if (state.tick() >= shop.closesAt() && WaveStatus.standing(state) > 0) {
            shop.close();
            state.match.add(MatchField.WAVE, 1);
            horde.muster(defenders());
            announce(Topics.WAVE_BEGUN);
        }
    }

    private void finishWave() {
        state.match.add(MatchField.ROUNDS, 1);
        state.match.add(MatchField.scoreOf(SurvivalNumbers.DEFENDERS), 1);
        shop.openUntil(state.tick() + numbers.waves().breakTicks());
        announce(Topics.WAVE_CLEARED);
    }

    private void announce(Topic<PlayerEvent> topic) {
        wave.value = state.match.get(MatchField.WAVE);
        wave.counter = wave.value;
        bus.emit(topic, wave);
    }

    private int defenders() {
        return Math.max(1, Sides.size(state, SurvivalNumbers.DEFENDERS));
    }

    /** Someone who is about to begin their first life has not fallen. Nobody waits for one who is still loading. */
    private boolean allHaveFallen() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (player.present()
                    && !player.enemy()
                    && (player.alive() || (!player.vitals.is(Vitals.SPAWNS) && !player.loading()))) {
                return false;
            }
        }
        return true;
    }

    private void arm(PlayerRow player, Arms hand, Arms magazine, Arms reserve, int gun) {
        Weapon weapon = match.setup.content().weapon(gun);
        player.arms.set(hand, gun);
        player.arms.set(magazine, weapon.magazine());
        player.arms.set(reserve, weapon.reserve());
    }
}
