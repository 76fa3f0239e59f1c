package sirocco.net.lobby;

import sirocco.core.field.Doc;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;

/** How long a room waits, counts down and votes. */
@Noun("the room's numbers")
public record RoomNumbers(
        @Doc("How a match begins") OpeningTimes opening,
        @Doc("How votes are held") VoteTimes voting) {
    static final int LONGEST = 3_600_000;

    private static final RoomNumbers BUILT_IN = RecordFile.of(RoomNumbers.class, "room numbers", 1)
            .resource(RoomNumbers.class, "room.json")
            .orThrow();

    /** The times before a match goes live. */
    @Noun("the opening")
    public record OpeningTimes(
            @Doc("The shortest warm-up") @Named("least_warm_up") @Range(max = LONGEST, unit = Unit.TIME)
            int leastWarmUpTicks,

            @Doc("The least that it goes on once everyone is in")
            @Named("notice")
            @Range(max = LONGEST, unit = Unit.TIME)
            int noticeTicks,

            @Doc("The longest that it waits for those who are loading")
            @Named("patience")
            @Range(max = LONGEST, unit = Unit.TIME)
            int patienceTicks,

            @Doc("The countdown after it") @Named("countdown") @Range(max = LONGEST, unit = Unit.TIME)
            int countdownTicks,

            @Doc("The countdown where there is no warm-up")
            @Named("solo_countdown")
            @Range(max = LONGEST, unit = Unit.TIME)
            int soloCountdownTicks) {}

    /** The times of a vote, and the limits on calling one. */
    @Noun("the voting")
    public record VoteTimes(
            @Doc("How long a player's vote is open") @Named("called") @Range(max = LONGEST, unit = Unit.TIME)
            int calledTicks,

            @Doc("How long the vote on the next map is open") @Named("next") @Range(max = LONGEST, unit = Unit.TIME)
            int nextTicks,

            @Doc("How long before the end screen's time is up that one opens")
            @Named("next_lead")
            @Range(max = LONGEST, unit = Unit.TIME)
            int nextLeadTicks,

            @Doc("How long it stays open once everyone has voted")
            @Named("last_call")
            @Range(max = LONGEST, unit = Unit.TIME)
            int lastCallTicks,

            @Doc("How long a result is shown") @Named("result") @Range(max = LONGEST, unit = Unit.TIME)
            int resultTicks,

            @Doc("The time after one player's vote in which nobody can call another")
            @Named("room_rest")
            @Range(max = LONGEST, unit = Unit.TIME)
            int roomRestTicks,

            @Doc("The time between two votes that one address calls")
            @Named("caller_rest")
            @Range(max = LONGEST, unit = Unit.TIME)
            int callerRestTicks,

            @Doc("How long somebody who was voted out cannot come back")
            @Named("kept_out")
            @Range(max = LONGEST, unit = Unit.TIME)
            int keptOutTicks) {}

    public static RoomNumbers builtIn() {
        return BUILT_IN;
    }
}
