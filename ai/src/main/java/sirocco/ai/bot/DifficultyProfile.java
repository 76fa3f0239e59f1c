package sirocco.ai.bot;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.TIME;

import sirocco.core.config.Config;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** What a difficulty means. It changes how well a bot plays and nothing about its body or weapons. */
@Noun("a difficulty")
public record DifficultyProfile(
        @Doc("The whole angle of the cone of view") @Range(min = 1, max = 360, unit = ANGLE)
        int view,

        @Doc("How long a close, upright, moving enemy must be in view to be noticed")
        @Range(min = 1, max = 60_000, unit = TIME)
        int notice,

        @Doc("The share of a noise's earshot within which it is heard") @Range(max = 100, unit = PERCENT)
        int hearing,

        @Doc("How long an enemy's last place is remembered") @Range(min = 1, max = 60_000, unit = TIME)
        int memory,

        @Doc("How long it takes to tell the team") @Range(max = 60_000, unit = TIME)
        int callOut,

        @Doc("The time from noticing to aiming") @Range(max = 60_000, unit = TIME)
        int reaction,

        @Doc("The most that the aim turns in a second") @Range(min = 10, max = 2000, unit = ANGLE)
        int turnRate,

        @Doc("How far the aim trails what it follows") @Range(min = 1, max = 1000, unit = TIME)
        int turnLag,

        @Doc("How far off the aim starts on a new target") @Range(max = 90, unit = ANGLE)
        int firstError,

        @Doc("The time over which that error fades") @Range(min = 1, max = 60_000, unit = TIME)
        int settle,

        @Doc("How far the aim still wanders after that") @Range(max = 90, unit = ANGLE)
        int tremor,

        @Doc("The share of the right lead that a moving target is given") @Range(max = 100, unit = PERCENT)
        int lead,

        @Doc("The share of recoil that is pulled against") @Range(max = 100, unit = PERCENT)
        int recoilControl,

        @Doc("The chance of aiming at the head") @Range(max = 100, unit = PERCENT)
        int headshots,

        @Doc("The time between two bursts") @Range(max = 60_000, unit = TIME)
        int burstPause,

        @Doc("The least time between presses of the trigger") @Range(max = 60_000, unit = TIME)
        int tap,

        @Doc("The chance of strafing or crouching in a fight") @Range(max = 100, unit = PERCENT)
        int footwork,

        @Doc("How much of a grenade's spare fuse is burnt in the hand") @Range(max = 100, unit = PERCENT)
        int cook,

        @Doc("The chance, at each thought, of using a skill that would help") @Range(max = 100, unit = PERCENT)
        int initiative) {
    /** The most that the aim turns in a tick. */
    public int turnSpeed() {
        return turnRate / Config.TICK_RATE;
    }
}
