package sirocco.ui.course;

import java.util.List;
import java.util.OptionalLong;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;

/** The training course, as {@code course.json} describes it. */
@Noun("the course")
public record Course(
        @Doc("The map that it is run on") @Chars(max = 40) String map,
        @Doc("The time of day") @Range(max = 23) int hour,

        @Doc("The times that earn one, two and three stars")
        @Items(min = 3, max = 3)
        @Range(min = 1, max = 3600, unit = Unit.SECONDS)
        List<Integer> stars,

        @Doc("What is taught, in order") @Items(min = 1, max = 64)
        List<CourseStep> steps) {
    public static final Course BUILT_IN = RecordFile.of(Course.class, "course", 1)
            .resource(Course.class, "course.json")
            .orThrow();

    public MatchOptions match() {
        return new MatchOptions(
                        OptionalLong.of(1), new MatchRules(Mode.TDM, 0, 0, false, hour * 60), 0, Difficulty.EASY)
                .withMap(map);
    }

    public int starsFor(int milliseconds) {
        return (int)
                stars.stream().filter(limit -> milliseconds <= limit * 1000).count();
    }
}
