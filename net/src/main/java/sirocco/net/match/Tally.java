package sirocco.net.match;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.content.Skill;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.SkillPhase;
import sirocco.core.match.Simulation;
import sirocco.core.math.Fixed;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** What a summary needs and the state forgets: the players who left, and everyone's casts and use of weapons. */
final class Tally {
    /** Beyond this the earliest to leave are forgotten, so that an endless match stays the same size. */
    private static final int MAX_DEPARTED = 1000;

    private final MatchState state;
    private final ModeType mode;
    private final List<Skill> skills;

    /** By slot, and then by the skill's place in the content. */
    private final int[][] casts;

    private final WeaponTally weapons;

    private final Deque<Summary.Player> departed = new ArrayDeque<>();

    /** In a mode without teams, the winner's place among the departed once they have left. */
    private int departedWinner = Config.NOBODY;

    Tally(Simulation simulation) {
        mode = simulation.setup().mode();
        state = simulation.state();
        skills = List.copyOf(simulation.setup().content().skills());
        casts = new int[simulation.setup().logic().layout().slots()][skills.size()];
        weapons = new WeaponTally(simulation);
        simulation.bus().on(Topics.SKILL_PHASE, this::countCast);
        simulation.bus().on(Topics.PLAYER_LEAVE, this::remember);
    }

    List<Summary.Player> players() {
        Stream<Summary.Player> present = state.players.stream()
                .filter(player -> player.present() && !player.enemy())
                .map(this::describe);
        return Stream.concat(departed.stream(), present).toList();
    }

    WeaponTally weapons() {
        return weapons;
    }

    Summary.Result result() {
        List<Integer> scores = IntStream.range(0, mode.hasTeams() ? Config.TEAMS : 0)
                .mapToObj(team ->
                        state.match.get(mode.hasRounds() ? MatchField.roundsOf(team) : MatchField.scoreOf(team)))
                .toList();
        // A match that is over has had a round, also where its checkpoint does not count them.
        int rounds = Math.max(
                state.match.get(MatchField.ROUNDS), state.match.is(MatchField.OVER_AT) && !mode.hasWaves() ? 1 : 0);
        return new Summary.Result(winner(), scores, rounds);
    }

    void save(BitWriter out) {
        Arrays.stream(casts).flatMapToInt(Arrays::stream).forEach(out::number);
        out.number(departed.size());
        departed.forEach(player -> write(out, player));
        out.number(departedWinner + 1);
        departed.forEach(player -> WeaponTally.write(out, player.weapons()));
        for (int slot = 0; slot < casts.length; slot++) {
            WeaponTally.write(out, weapons.of(slot));
        }
    }

    void restore(BitReader in) {
        for (int[] counts : casts) {
            Arrays.setAll(counts, skill -> in.number(Integer.MAX_VALUE));
        }
        departed.clear();
        for (int left = in.number(MAX_DEPARTED); left > 0; left--) {
            departed.add(read(in));
        }
        // An old replay's checkpoints end here.
        boolean more = in.remaining() > 0;
        departedWinner = more ? in.number(departed.size()) - 1 : Config.NOBODY;
        if (more) {
            departed.forEach(player -> player.weapons().putAll(weapons.read(in)));
        }
        for (int slot = 0; slot < casts.length; slot++) {
            weapons.set(slot, more ? weapons.read(in) : Map.of());
        }
    }

    private @Nullable Integer winner() {
        int team = winningTeam();
        if (team < 0) {
            return null;
        }
        if (mode.hasTeams()) {
            return team;
        }
        if (departedWinner != Config.NOBODY) {
            return departedWinner;
        }
        long before =
                state.players.stream().limit(team).filter(PlayerRow::present).count();
        return departed.size() + (int) before;
    }

    private int winningTeam() {
        return state.match.is(MatchField.OVER_AT) ? state.match.get(MatchField.WINNER) : Config.NOBODY;
    }

    private void countCast(SkillPhase phase) {
        boolean counts = phase.phase == 0 && MatchPhase.of(state) != MatchPhase.WARM_UP;
        for (int i = 0; counts && i < skills.size(); i++) {
            if (skills.get(i).id() == phase.skill) {
                casts[phase.actor][i]++;
            }
        }
    }

    private void remember(PlayerEvent leave) {
        if (departed.size() == MAX_DEPARTED) {
            departed.removeFirst();
            departedWinner = Math.max(Config.NOBODY, departedWinner - 1);
        }
        if (!mode.hasTeams() && leave.actor == winningTeam() && departedWinner == Config.NOBODY) {
            departedWinner = departed.size();
        }
        departed.add(describe(state.player(leave.actor)));
        Arrays.fill(casts[leave.actor], 0);
        weapons.set(leave.actor, Map.of());
    }

    private Summary.Player describe(PlayerRow player) {
        SortedMap<Integer, Integer> bySkill = new TreeMap<>();
        for (int i = 0; i < skills.size(); i++) {
            if (casts[player.slot][i] > 0) {
                bySkill.put(skills.get(i).id(), casts[player.slot][i]);
            }
        }
        Row<Score> score = player.score;
        return new Summary.Player(
                player.name(),
                player.team(),
                player.seat.is(Seat.BOT),
                score.get(Score.POINTS),
                score.get(Score.KILLS),
                score.get(Score.DEATHS),
                score.get(Score.SHOTS),
                score.get(Score.HITS),
                score.get(Score.DAMAGE),
                (double) score.getLong(Score.DISTANCE) / Fixed.ONE,
                bySkill,
                weapons.of(player.slot));
    }

    private static void write(BitWriter out, Summary.Player player) {
        out.number(player.casts().size());
        player.casts().forEach((skill, count) -> out.signed(skill).signed(count));
        out.text(player.name()).signed(player.team()).flag(player.bot());
        out.signed(player.points()).signed(player.kills()).signed(player.deaths());
        out.signed(player.shots()).signed(player.hits()).signed(player.damage());
        out.signed(Math.round(player.distanceMetres() * Fixed.ONE));
    }

    private Summary.Player read(BitReader in) {
        SortedMap<Integer, Integer> bySkill = new TreeMap<>();
        for (int left = in.number(skills.size()); left > 0; left--) {
            bySkill.put(in.signedInt(), in.signedInt());
        }
        return new Summary.Player(
                in.text(Config.MAX_NAME_LENGTH),
                in.signedInt(),
                in.flag(),
                in.signedInt(),
                in.signedInt(),
                in.signedInt(),
                in.signedInt(),
                in.signedInt(),
                in.signedInt(),
                (double) in.signed() / Fixed.ONE,
                bySkill,
                new TreeMap<>());
    }
}
