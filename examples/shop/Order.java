package shop;

import java.time.LocalDate;
import java.util.List;

public record Order(
        Customer customer,
        LocalDate date,
        List<Item> items,
        List<Coupon> coupons,
        boolean express) {

    public record Item(Product product, int quantity) {
        public long price() {
            return product.price() * quantity;
        }
    }

    public long subtotal() {
        return items.stream().mapToLong(Item::price).sum();
    }
}
