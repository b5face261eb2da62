package shop;

import java.util.ArrayList;
import java.util.List;
import shop.Order.Item;

public class Checkout {
    private final Stock stock;
    private final List<Invoice> invoices = new ArrayList<>();

    public Checkout(Stock stock) {
        this.stock = stock;
    }

    public Invoice placeOrder(Order order) {
        // Check the items
        if (order.items().isEmpty()) {
            throw new IllegalArgumentException("The order is empty");
        }
        for (Item item : order.items()) {
            if (item.quantity() <= 0) {
                throw new IllegalArgumentException("No quantity for " + item.product().code());
            }
            if (stock.available(item.product()) < item.quantity()) {
                throw new IllegalStateException(item.product().code() + " is sold out");
            }
        }

        // Calculate the discount
        long discount = 0;
        for (Item item : order.items()) {
            int percent = 0;
            for (Coupon coupon : order.coupons()) {
                if (coupon.isValidOn(order.date()) && coupon.covers(item.product())) {
                    if (!coupon.forMembers() || order.customer().member()) {
                        if (coupon.percent() > percent) {
                            percent = coupon.percent();
                        }
                    }
                }
            }
            if (item.quantity() >= 10) {
                percent += 5;
            }
            discount += item.price() * percent / 100;
        }

        // Calculate the shipping
        long shipping = 0;
        int grams = 0;
        for (Item item : order.items()) {
            grams += item.product().grams() * item.quantity();
            if (item.product().fragile()) {
                shipping += 150;
            }
        }
        if (order.customer().livesAbroad()) {
            if (order.express()) {
                shipping += grams > 2000 ? 3950 : 2450;
            } else {
                shipping += grams > 2000 ? 1895 : 1295;
            }
        } else if (order.express()) {
            shipping += 995;
        } else if (order.subtotal() - discount < 5000 && !order.customer().member()) {
            shipping += 495;
        }

        // Calculate the tax
        long tax = 0;
        if (!order.customer().livesAbroad()) {
            for (Item item : order.items()) {
                if (item.product().code().startsWith("BK")) {
                    tax += item.price() * 9 / 100;
                } else {
                    tax += item.price() * 21 / 100;
                }
            }
            tax += (shipping - discount) * 21 / 100;
        }

        for (Item item : order.items()) {
            stock.take(item.product(), item.quantity());
        }
        Invoice invoice = new Invoice(order, discount, shipping, tax);
        invoices.add(invoice);
        return invoice;
    }

    public long revenue() {
        return invoices.stream().mapToLong(Invoice::total).sum();
    }
}
