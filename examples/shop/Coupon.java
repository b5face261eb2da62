package shop;

import java.time.LocalDate;
import java.util.Set;

public record Coupon(
        Set<String> productCodes, int percent, LocalDate lastDay, boolean forMembers) {

    public boolean isValidOn(LocalDate day) {
        return !day.isAfter(lastDay);
    }

    public boolean covers(Product product) {
        return productCodes.contains(product.code());
    }
}
