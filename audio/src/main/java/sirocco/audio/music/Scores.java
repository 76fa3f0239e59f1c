package sirocco.audio.music;

import java.util.List;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;

/** The pieces of {@code music.json}. */
public record Scores(
        @Doc("Behind the menus") Piece menu,
        @Doc("In a match's last minute") Piece lastMinute,
        @Doc("Once a match is over") Piece ending) {
    public static final Scores BUILT_IN = RecordFile.of(Scores.class, "music", 1)
            .resource(Scores.class, "music.json")
            .orThrow();

    /** It repeats for as long as it is wanted. */
    public record Piece(
            @Doc("Beats a minute, with four to a bar") @Range(min = 30, max = 240)
            int tempo,

            @Doc("Its length") @Range(min = 1, max = 32) int bars,

            @Doc("Its peak, in decibels") @Range(min = -60, max = 0)
            int level,

            @Doc("Who plays what") @Items(max = 16) List<Part> parts) {}

    record Part(
            @Doc("What plays it") Instrument instrument,

            @Doc("Its notes' peak, in decibels") @Range(min = -60, max = 0)
            int level,

            @Doc("The decibels by which it is louder on the right") @Range(min = -20, max = 20) @Default("0")
            int pan,

            @Doc("Its bars, which repeat to fill the piece") @Items(max = 32) @Chars(max = 200)
            List<String> bars) {}
}
