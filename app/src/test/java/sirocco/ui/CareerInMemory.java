package sirocco.ui;

import java.time.LocalDate;
import java.util.function.Consumer;
import sirocco.ui.career.Career;
import sirocco.ui.career.CareerStore;
import sirocco.ui.career.CareerSupply;

/** A career that is stored nowhere. */
public final class CareerInMemory implements CareerStore {
    public static final LocalDate TODAY = LocalDate.of(2027, 1, 15);

    public Career career = Career.NEW;

    public CareerSupply supply(boolean offersCourse) {
        return new CareerSupply(this, Runnable::run, () -> TODAY, offersCourse);
    }

    @Override
    public Career read(Consumer<String> warn) {
        return career;
    }

    @Override
    public Career add(Career change, Consumer<String> warn) {
        career = career.plus(change);
        return career;
    }
}
