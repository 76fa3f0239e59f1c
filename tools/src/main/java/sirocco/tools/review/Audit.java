package sirocco.tools.review;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.match.Simulation;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.Rejection;

/** Follows a simulation tick by tick, and keeps a dossier on everyone who plays in it. */
public final class Audit {
    private static final int PATH_STEP_TICKS = Config.TICK_RATE / 2;

    record Kill(int tick, PlayerFindings killer, PlayerFindings victim, boolean headshot, PlayerFindings.Spot spot) {}

    final Simulation simulation;
    final int firstTick;
    final List<PlayerFindings> dossiers = new ArrayList<>();
    final List<Kill> kills = new ArrayList<>();

    private final AimWatch aims;
    private final @Nullable PlayerFindings[] seated = new PlayerFindings[Config.MAX_PLAYERS];
    private final int[] lives = new int[Config.MAX_PLAYERS];

    public Audit(Simulation simulation) {
        this.simulation = simulation;
        this.firstTick = simulation.state().tick();
        this.aims = new AimWatch(simulation);
        simulation.bus().on(Topics.PLAYER_JOIN, joined -> seated[joined.actor] = null);
        simulation.bus().on(Topics.DAMAGE_DEALT, this::damaged);
        simulation.bus().on(Topics.PLAYER_KILLED, this::killed);
    }

    public void afterTick() {
        for (PlayerRow player : simulation.state().players) {
            if (player.present()) {
                PlayerFindings dossier = dossier(player.slot);
                dossier.tally(player);
                follow(player, dossier);
            }
        }
        aims.afterTick(this::dossier);
    }

    /** Counts inputs that the server refused from whoever holds the slot now. */
    void rejected(Rejection rejection) {
        PlayerFindings dossier = seated[rejection.slot()];
        if (dossier != null) {
            dossier.rejectedInputs += rejection.count();
        }
    }

    /** The flags raised, by the name of the player who raised them. */
    public SortedMap<String, List<String>> flags() {
        SortedMap<String, List<String>> flags = new TreeMap<>();
        for (PlayerFindings dossier : dossiers) {
            for (Flag flag : Flag.raisedBy(dossier)) {
                flags.computeIfAbsent(dossier.name, name -> new ArrayList<>()).add(flag.label);
            }
        }
        return flags;
    }

    private PlayerFindings dossier(int slot) {
        PlayerFindings dossier = seated[slot];
        if (dossier == null) {
            dossier = new PlayerFindings(simulation.state().player(slot));
            seated[slot] = dossier;
            lives[slot] = -1;
            dossiers.add(dossier);
        }
        return dossier;
    }

    private void follow(PlayerRow player, PlayerFindings dossier) {
        int life = player.vitals.get(Vitals.SPAWNS);
        if (life != lives[player.slot]) {
            lives[player.slot] = life;
            dossier.paths.add(new ArrayList<>());
        }
        if (player.alive() && simulation.state().tick() % PATH_STEP_TICKS == 0) {
            dossier.paths.get(dossier.paths.size() - 1).add(spotOf(player));
        }
    }

    private void damaged(Damage damage) {
        MatchState state = simulation.state();
        if (damage.cause == Cause.BULLET
                && state.player(damage.actor).team()
                        != state.player(damage.victim).team()) {
            PlayerFindings shooter = dossier(damage.actor);
            shooter.wounds++;
            shooter.headshots += damage.headshot ? 1 : 0;
        }
    }

    private void killed(Damage damage) {
        MatchState state = simulation.state();
        boolean attackerPlays =
                damage.actor != Config.NOBODY && state.player(damage.actor).present();
        kills.add(new Kill(
                state.tick(),
                dossier(attackerPlays ? damage.actor : damage.victim),
                dossier(damage.victim),
                damage.headshot,
                spotOf(state.player(damage.victim))));
    }

    private static PlayerFindings.Spot spotOf(PlayerRow player) {
        return new PlayerFindings.Spot(Units.real(player.body.get(Body.X)), Units.real(player.body.get(Body.Z)));
    }
}
