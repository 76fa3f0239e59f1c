package sirocco.rules;

import sirocco.core.content.Tuning;
import sirocco.core.match.Match;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.rules.mode.ModeRules;

/** Credits damage, kills and assists in a live round. */
final class Scoring {
    private final Match match;
    private final ModeRules mode;
    private final Tuning.Points points;

    Scoring(Match match, ModeRules mode) {
        this.mode = mode;
        this.match = match;
        this.points = match.setup.content().tuning().points();
    }

    void countDamage(PlayerRow attacker, PlayerRow victim, int damage) {
        if (live() && attacker.team() != victim.team()) {
            attacker.score.add(Score.DAMAGE, damage);
            victim.vitals.set(Vitals.ATTACKERS, victim.vitals.get(Vitals.ATTACKERS) | (1 << attacker.slot));
        }
    }

    /** Returns a bit for each slot that earned an assist. Killing a teammate costs what killing an enemy earns. */
    int countKill(PlayerRow killer, PlayerRow victim, boolean headshot) {
        if (!live()) {
            return 0;
        }
        victim.score.add(Score.DEATHS, 1);
        if (killer.team() != victim.team()) {
            killer.score.add(Score.KILLS, 1);
            killer.score.add(Score.HEADSHOTS, headshot ? 1 : 0);
            killer.score.add(Score.POINTS, points.kill() + (headshot ? points.headshot() : 0));
            killer.vitals.add(Vitals.STREAK, 1);
            killer.score.set(
                    Score.BEST_STREAK, Math.max(killer.score.get(Score.BEST_STREAK), killer.vitals.get(Vitals.STREAK)));
            mode.scoreKill(killer, victim);
        } else if (killer.slot != victim.slot) {
            killer.score.add(Score.POINTS, -points.kill());
        }
        int assists = victim.vitals.get(Vitals.ATTACKERS) & ~(1 << killer.slot);
        for (int left = assists; left != 0; left &= left - 1) {
            Row<Score> helper = match.state.player(Integer.numberOfTrailingZeros(left)).score;
            helper.add(Score.ASSISTS, 1);
            helper.add(Score.POINTS, points.assist());
        }
        return assists;
    }

    private boolean live() {
        return MatchPhase.of(match.state) == MatchPhase.LIVE;
    }
}
