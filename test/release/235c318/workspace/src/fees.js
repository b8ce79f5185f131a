export const lateFee = (daysLate) => daysLate * 50;
