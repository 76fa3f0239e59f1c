package sirocco.core.session;

import java.util.List;
import java.util.Optional;
import sirocco.core.match.Mode;

/**
 * What the list of replays says of one, without running it.
 *
 * @param outcome empty if the recording broke off, or is from release 0.1.0
 */
public record ReplayLabel(String map, Mode mode, Optional<Outcome> outcome) {
    /**
     * @param over whether the match was played to its end
     * @param winner the winner's name in a mode without teams, and otherwise empty
     * @param teamScores empty without teams
     * @param rounds the rounds or waves that were finished
     * @param people everyone but the bots, with those who left first
     */
    public record Outcome(boolean over, String winner, List<Integer> teamScores, int rounds, List<Person> people) {
        /** The last to play under this name, or else the only person. */
        public Optional<Person> personCalled(String name) {
            return people.stream()
                    .filter(person -> people.size() == 1 || person.name().equals(name))
                    .reduce((earlier, later) -> later);
        }
    }

    public record Person(String name, int team, boolean won, int points, int kills, int deaths) {}
}
