package sirocco.audio.speech;

import static sirocco.core.field.Unit.CENTIMETRES;
import static sirocco.core.field.Unit.MILLISECONDS;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.SECONDS;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;

/** The speakers, lines and limits of {@code voices.json}. */
@Noun("the voices")
public record Script(
        @Doc("The soldiers' voices, dealt out by slot") @Items(max = 8)
        List<Speaker> squad,

        @Doc("Who gives the news of the match") Speaker command,
        @Doc("How each tone is delivered") Map<Tone, Delivery> tones,
        @Doc("What a hurt soldier lets out") Cry pain,
        @Doc("What a dying one does") Cry death,
        @Doc("What keeps the radio from chattering") Discipline discipline,
        @Doc("What is said") Map<CallOut, Call> calls) {
    public static final Script BUILT_IN = RecordFile.of(Script.class, "voices", 1)
            .resource(Script.class, "voices.json")
            .orThrow();

    /** The moods that speakers have. */
    public enum Tone {
        CALM,
        FIRM,
        URGENT,
        PAIN,
        DEATH
    }

    @Noun("a cry")
    public record Cry(
            @Doc("The phonemes of each take") @Items(max = 5) @Chars(max = 40)
            List<String> sounds,

            @Doc("Its peak, in decibels") @Range(min = -60, max = 0)
            int level,

            @Doc("The metres that it carries") @Range(min = 1, max = 100)
            int range,

            @Doc("The least time before the same soldier cries again") @Range(max = 10_000, unit = MILLISECONDS)
            int rest,

            @Doc("What its caption says of the soldier") @Chars(max = 40)
            String caption) {}

    @Noun("the radio's discipline")
    public record Discipline(
            @Doc("A call's peak, in decibels") @Range(min = -60, max = 0)
            int level,

            @Doc("The silence between any two calls") @Range(max = 5000, unit = MILLISECONDS)
            int gap,

            @Doc("How long an urgent call waits for the air") @Range(max = 10_000, unit = MILLISECONDS)
            int patience,

            @Doc("The priority from which a call is urgent") @Range(max = 100)
            int urgent,

            @Doc("The silence that any other call needs") @Range(max = 120, unit = SECONDS)
            int quiet,

            @Doc("How long that call's speaker must not have spoken") @Range(max = 120, unit = SECONDS)
            int speakerRest,

            @Doc("How near a team-mate's own business must be to be told") @Range(max = 20_000, unit = CENTIMETRES)
            int earshot,

            @Doc("How near an enemy's grenade is warned of") @Range(max = 3000, unit = CENTIMETRES)
            int danger,

            @Doc("How long a soldier has not fired when a shot is a new contact") @Range(max = 120, unit = SECONDS)
            int lull,

            @Doc("The health under which a hit is told") @Range(max = 100, unit = PERCENT)
            int hurt) {}

    @Noun("a call")
    public record Call(
            @Doc("Of calls that wait, the highest is made") @Range(max = 100)
            int priority,

            @Doc("The least time before anyone makes it again") @Range(max = 300, unit = SECONDS)
            int rest,

            @Doc("How it is said") Tone tone,

            @Doc("Its wordings, which take turns") @Items(max = 4)
            List<Line> lines) {}

    @Noun("a line")
    public record Line(
            @Doc("Its caption") @Chars(max = 40) String text,
            @Doc("Its phonemes") @Chars(max = 200) String sounds) {}

    public Call of(CallOut call) {
        return Objects.requireNonNull(calls.get(call));
    }

    public Delivery of(Tone tone) {
        return Objects.requireNonNull(tones.get(tone));
    }
}
