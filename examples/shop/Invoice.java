package shop;

public record Invoice(Order order, long discount, long shipping, long tax) {
    public long total() {
        return order.subtotal() - discount + shipping + tax;
    }
}
