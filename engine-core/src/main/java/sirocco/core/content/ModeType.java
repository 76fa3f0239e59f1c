package sirocco.core.content;

import java.util.List;
import java.util.Optional;
import sirocco.core.config.Config;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Refers;
import sirocco.core.field.Unit;
import sirocco.core.field.When;
import sirocco.core.state.Score;

/** A mode's text and numbers. Anything may read its traits, but only {@code rules} may ask for its {@link #kind}. */
@Noun("a mode")
public record ModeType(
        @Named("mode_id")
        @Doc("What --mode and the settings call it")
        @Chars(max = MAX_ID_LENGTH, pattern = ID_PATTERN, hint = "a word in small letters, such as quick_dom")
        String id,

        @Doc("What players see it called") @Chars(max = MAX_NAME_LENGTH)
        String name,

        @Doc("One line that tells players what to do") @Chars(max = 64)
        String goal,

        @Named("rules") @Doc("The rules that it is played by")
        Kind kind,

        @Doc("The score that wins, unless the host sets another; 0 is no limit. With a bomb it counts rounds")
        @Range(max = 100_000)
        int scoreLimit,

        @Doc("The time limit, unless the host sets another; 0 is no limit") @Range(max = 1440, unit = Unit.MINUTES)
        int timeLimit,

        @Doc("What a kill adds to the team's score")
        @Range(max = 1000)
        @Default("1")
        @When(key = "rules", is = "team_deathmatch")
        @When(key = "rules", is = "domination", orElse = "0")
        int killScore,

        @Doc("How many of the map's objectives are in play")
        @Range(min = 1, max = 8)
        @Default("3")
        @When(key = "rules", is = "domination")
        int objectives,

        @Named("capture")
        @Doc("How long one player needs to take an objective, if not as in the tuning")
        @Range(min = 1, max = MAX_MILLISECONDS, unit = Unit.TIME)
        @When(key = "rules", is = "domination")
        Optional<Integer> captureTicks,

        @Named("score_period")
        @Doc("How often a held objective scores, if not as in the tuning")
        @Range(min = 1, max = MAX_MILLISECONDS, unit = Unit.TIME)
        @When(key = "rules", is = "domination")
        Optional<Integer> scoreTicks,

        @Named("respawn")
        @Doc("How long the dead wait, if not as in the tuning")
        @Range(min = 1, max = MAX_MILLISECONDS, unit = Unit.TIME)
        Optional<Integer> respawnTicks,

        @Named("warm_up")
        @Doc("The time before the first round in which nothing counts")
        @Range(max = MAX_MILLISECONDS, unit = Unit.TIME)
        @Default("0")
        int warmUpTicks,

        @Named("countdown")
        @Doc("How long everyone stands still before each round")
        @Range(max = MAX_MILLISECONDS, unit = Unit.TIME)
        @Default("0")
        int countdownTicks,

        @Doc("The rounds that a team must win. The score and time limits hold for each round")
        @Range(min = 1, max = 50)
        @Default("1")
        int roundsToWin,

        @Named("round_break")
        @Doc("The pause between two rounds")
        @Range(max = MAX_MILLISECONDS, unit = Unit.TIME)
        @Default("5000")
        int roundBreakTicks,

        @Doc("The rounds, the bomb and its blast") @When(key = "rules", is = "search_and_destroy")
        Optional<BombRules> bomb,

        @Doc("How flags are taken, returned and captured") @When(key = "rules", is = "capture_the_flag")
        Optional<FlagRules> flags,

        @Doc("The guns, in the order in which kills earn them")
        @Refers("weapon")
        @Items(min = 1, max = 64)
        @When(key = "rules", is = "gun_game")
        List<Integer> ladder,

        @Doc("The steps down the ladder that a player loses who dies by a blow or by their own hand")
        @Range(max = 64)
        @Default("1")
        @When(key = "rules", is = "gun_game")
        int setback,

        @Doc("The waves, the enemies, going down and the shop") @When(key = "rules", is = "survival")
        Optional<SurvivalNumbers> survival)
        implements Checked {

    public static final int MAX_ID_LENGTH = 24;
    public static final int MAX_NAME_LENGTH = 24;

    /** An id is part of a replay's file name. */
    public static final String ID_PATTERN = "[a-z][a-z0-9_-]*";

    static final int MAX_MILLISECONDS = 600_000;

    /** Each has a class in {@code rules.mode}. Menus list modes in this order. */
    public enum Kind {
        TEAM_DEATHMATCH(true),
        FREE_FOR_ALL(false),
        DOMINATION(true),
        SEARCH_AND_DESTROY(true),
        CAPTURE_THE_FLAG(true),
        GUN_GAME(false),
        SURVIVAL(true);

        private final boolean teams;

        Kind(boolean teams) {
            this.teams = teams;
        }
    }

    /** A shorter ladder brings the score limit down with it, so that a variant need only list its guns. */
    public ModeType {
        ladder = List.copyOf(ladder);
        scoreLimit = ladder.isEmpty() ? scoreLimit : Math.min(scoreLimit, ladder.size());
    }

    /** Whether there are two teams. If not, everyone has a team of their own, numbered by slot. */
    public boolean hasTeams() {
        return kind.teams;
    }

    /** Whether the match is won by rounds, and not by its one round's score. */
    public boolean hasRounds() {
        return roundsToWin > 1 || bomb.isPresent();
    }

    /** Whether the dead wait for the next round. */
    public boolean oneLife() {
        return bomb.isPresent();
    }

    /** Whether the dead sit out a round or a wave, and meanwhile see only what their team sees. */
    public boolean deadSitOut() {
        return oneLife() || hasWaves();
    }

    /** Whether the mode chooses each player's only gun, so that loadouts count for nothing and no gun is dropped. */
    public boolean issuesGuns() {
        return !ladder.isEmpty();
    }

    /** The gun of a player who has gone so many steps up the ladder. Past its top it begins again. */
    public int gunAt(int steps) {
        return ladder.get(steps % ladder.size());
    }

    /** In a mode without teams, the part of a player's tally that wins the match. */
    public Score soloScore() {
        return issuesGuns() ? Score.LADDER : Score.KILLS;
    }

    /** Whether everyone is on one side, against waves of enemies. Its rounds are the waves. */
    public boolean hasWaves() {
        return survival.isPresent();
    }

    /** The most who can play, people and bots together. */
    public int seats() {
        return survival.isPresent() ? survival.get().defenders() : Config.MAX_PLAYERS;
    }

    @Override
    public void check(Mistakes mistakes) {
        if (kind == Kind.SURVIVAL && !hasWaves()) {
            mistakes.error(this, "rules", "needs the key \"survival\" too; or use \"based_on\": \"survival\"");
        }
        if (hasWaves() && hasRounds()) {
            mistakes.error(
                    this, "rounds_to_win", "must be 1 in a mode of waves; \"score_limit\" is the waves that win");
        }
        if (hasRounds() && !hasTeams()) {
            mistakes.error(this, "rounds_to_win", "must be 1 in a mode without teams");
        }
        if (bomb.isPresent() && roundsToWin > 1) {
            mistakes.error(this, "rounds_to_win", "does not apply with a bomb; write the rounds as \"score_limit\"");
        }
        if (kind == Kind.SEARCH_AND_DESTROY && bomb.isEmpty()) {
            mistakes.error(this, "rules", "needs a \"bomb\"; add one, or write \"based_on\": \"snd\"");
        }
        if (kind == Kind.CAPTURE_THE_FLAG && flags.isEmpty()) {
            mistakes.error(this, "rules", "needs \"flags\"; add them, or write \"based_on\": \"ctf\"");
        }
        if (scoreLimit > 0 && scoreLimit < ladder.size()) {
            mistakes.warning(
                    this, "score_limit", "ends the match before the last gun; write " + ladder.size() + " to use all");
        }
    }
}
