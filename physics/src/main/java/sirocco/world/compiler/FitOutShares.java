package sirocco.world.compiler;

import java.util.Map;
import java.util.Objects;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;
import sirocco.core.level.Theme;

/** How much of each fixture one theme's towns get by rule. */
@Noun("a theme's shares")
record FitOutShares(
        @Doc("The doorways that have a door") @Range(max = 100, unit = Unit.PERCENT)
        int doors,

        @Doc("The windows that have shutters") @Range(max = 100, unit = Unit.PERCENT)
        int shutters,

        @Doc("The windows that are boarded up") @Range(max = 100, unit = Unit.PERCENT)
        int planks,

        @Doc("The closed doors that have a lamp") @Range(max = 100, unit = Unit.PERCENT)
        int frontLamps) {

    @Noun("a list of shares")
    record ByTheme(@Doc("Each theme's shares") Map<Theme, FitOutShares> themes) {}

    static FitOutShares of(Theme theme) {
        return Objects.requireNonNull(RecordFile.of(ByTheme.class, "list of shares", 1)
                .resource(FitOutShares.class, "fit-out.json")
                .orThrow()
                .themes()
                .get(theme));
    }
}
