# Interest, loans, tax and investments. Rates are percentages.

- id: finance.brackets
  title: tax with each slice of an income at its own rate
  name: progressive_tax
  names: marginal_tax bracket_tax
  params: {income: num, brackets: "list[list[any]]"}
  returns: num
  phrases: ["(progressive|marginal) [income] tax", "tax (band|bracket) ... each slice"]
  about: income tax band bracket rate limit slice tuple
  says: bands are (upper limit, rate) pairs in ascending order; each slice at its own rate; rates are fractions; the last limit may be null or infinity
  assumes: each bracket is an upper limit and a rate as a fraction
  javascript: |
    let tax = 0;
    let lower = 0;
    for (const [limit, rate] of brackets) {
      const upper = limit ?? Infinity;
      tax += Math.max(0, Math.min(income, upper) - lower) * rate;
      lower = upper;
    }
    return tax;
  python: |
    tax = lower = 0
    for limit, rate in brackets:
        upper = math.inf if limit is None else limit
        tax += max(0, min(income, upper) - lower) * rate
        lower = upper
    return tax
  examples: [{in: [300, [[100, 0], [200, 0.1], [null, 0.5]]], out: 60}]

- id: finance.amortize
  title: each month's interest, principal and balance on a loan
  name: amortization_schedule
  names: amortize mortgage_schedule repayment_schedule
  params: {principal: num, annual_rate: num, months: int}
  returns: "list[record]"
  phrases: ["amortization (schedule|table)", "(mortgage|loan) month by month"]
  about: row month loan mortgage interest principal balance payment rate
  says: rows of month, interest, principal and remaining balance; the rate is a yearly percent; rounded to 2 decimals; 0% works
  assumes: the rate is a yearly percentage, and the term is in months
  javascript: |
    const rate = annualRate / 1200;
    const cents = (amount) => Math.round(amount * 100) / 100;
    const payment = rate ? (principal * rate) / (1 - (1 + rate) ** -months) : principal / months;
    let balance = principal;
    return Array.from({ length: months }, (_, i) => {
      const interest = balance * rate;
      balance = Math.max(0, balance + interest - payment);
      return {
        month: i + 1,
        interest: cents(interest),
        principal: cents(payment - interest),
        balance: cents(balance),
      };
    });
  python: |
    rate = annual_rate / 1200
    payment = principal * rate / (1 - (1 + rate) ** -months) if rate else principal / months
    rows, balance = [], principal
    for month in range(1, months + 1):
        interest = balance * rate
        balance = max(0, balance + interest - payment)
        rows.append(
            {
                "month": month,
                "interest": round(interest, 2),
                "principal": round(payment - interest, 2),
                "balance": round(balance, 2),
            }
        )
    return rows
  examples: [{in: [100, 12, 1], out: [{month: 1, interest: 1, principal: 100, balance: 0}]}]

- id: finance.payoff
  title: how many monthly payments clear a debt
  name: months_to_pay_off
  names: payoff_months months_to_payoff months_to_repay
  params: {balance: num, annual_rate: num, payment: num}
  returns: int
  phrases: ["<count> month ... (pay off|repay|clear) (debt|loan|credit card|balance|card)"]
  about: month balance debt card payment interest rate apr
  says: a fixed monthly payment; interest is added monthly, then the payment; the rate is a yearly percent or APR
  assumes: the rate is a yearly percentage
  missing: {when: ["payment (do not|never) cover interest", "[it] [will|would] never [be] (pay|paid) off"]}
  javascript: |
    if (balance > 0 && payment <= (balance * annualRate) / 1200) return MISSING;
    let months = 0;
    for (let left = balance; left > 1e-9; months++) left += (left * annualRate) / 1200 - payment;
    return months;
  python: |
    if balance > 0 and payment <= balance * annual_rate / 1200:
        return MISSING
    months, left = 0, balance
    while left > 1e-9:
        left += left * annual_rate / 1200 - payment
        months += 1
    return months
  examples: [{in: [1000, 12, 100], out: 11}]

- id: finance.goal
  title: how many months of saving reach a goal
  name: months_to_goal
  names: months_to_save months_until_goal
  params: {goal: num, monthly: num, balance: num, annual_rate: num}
  returns: int
  phrases: ["<count> month ... reach [savings] (goal|target)"]
  says: a starting balance, a monthly deposit and yearly interest in percent; 0 if already reached
  missing: {when: ["never [be] reach", impossible]}
  javascript: |
    if (balance < goal && monthly + (balance * annualRate) / 1200 <= 0) return MISSING;
    let months = 0;
    for (let saved = balance; saved < goal - 1e-9; months++)
      saved += (saved * annualRate) / 1200 + monthly;
    return months;
  python: |
    if balance < goal and monthly + balance * annual_rate / 1200 <= 0:
        return MISSING
    months, saved = 0, balance
    while saved < goal - 1e-9:
        saved += saved * annual_rate / 1200 + monthly
        months += 1
    return months
  examples: [{in: [1000, 150, 0, 0], out: 7}]

- id: finance.savings
  title: what regular monthly deposits grow to
  name: savings_future_value
  names: future_value_of_deposits annuity_future_value
  params: {monthly: num, annual_rate: num, years: num}
  returns: num
  phrases: ["future value of (monthly|regular) (deposit|saving|contribution|payment)"]
  says: compounded monthly; deposits at the end of each month; the rate is a yearly percent
  assumes: the rate is a yearly percentage, and deposits are made at each month's end
  javascript: |
    const rate = annualRate / 1200;
    return rate ? (monthly * ((1 + rate) ** (years * 12) - 1)) / rate : monthly * years * 12;
  python: |
    rate = annual_rate / 1200
    return monthly * ((1 + rate) ** (years * 12) - 1) / rate if rate else monthly * years * 12
  examples: [{in: [100, 0, 1], out: 1200}]

- id: finance.npv
  title: the net present value of cash flows, the first being now
  name: net_present_value
  names: npv
  params: {rate: num, cash_flows: "list[num]"}
  returns: num
  phrases: [net present value, "=npv"]
  about: rate cash flow list discount year
  says: the discount rate is a fraction like 0.1; the first cash flow is at time 0 and is not discounted
  assumes: the rate is a fraction, and the first flow is not discounted
  javascript: "cashFlows.reduce((total, flow, period) => total + flow / (1 + rate) ** period, 0)"
  python: "sum(flow / (1 + rate) ** period for period, flow in enumerate(cash_flows))"
  examples: [{in: [0.25, [-100, 250]], out: 100}]

- id: finance.irr
  title: the rate at which cash flows are worth nothing now
  name: internal_rate_of_return
  names: irr
  params: {cash_flows: "list[num]"}
  returns: num
  phrases: [internal rate of return, "=irr"]
  says: a fraction; by bisection; the first flow is the investment at time 0
  missing: {when: ["<none_found>"]}
  javascript: |
    const value = (rate) =>
      cashFlows.reduce((total, flow, period) => total + flow / (1 + rate) ** period, 0);
    let [low, high] = [-0.9, 100];
    if (value(low) * value(high) > 0) return MISSING;
    while (high - low > 1e-12) {
      const middle = (low + high) / 2;
      if (value(low) * value(middle) <= 0) high = middle;
      else low = middle;
    }
    return low;
  python: |
    def value(rate):
        return sum(flow * (1 + rate) ** -period for period, flow in enumerate(cash_flows))

    low, high = -0.9, 100.0
    if value(low) * value(high) > 0:
        return MISSING
    while high - low > 1e-12:
        middle = (low + high) / 2
        low, high = (low, middle) if value(low) * value(middle) <= 0 else (middle, high)
    return low
  examples: [{in: [[-100, 110]], out: 0.1}]

- id: finance.present
  title: what a future amount is worth now
  name: present_value
  params: {future_value: num, rate: num, years: num}
  returns: num
  phrases: ["present value of [future] (amount|sum|payment)"]
  assumes: the rate is a fraction, such as 0.05
  javascript: "futureValue / (1 + rate) ** years"
  python: "future_value / (1 + rate) ** years"
  examples: [{in: [121, 0.1, 2], out: 100}]

- id: finance.cagr
  title: the compound annual growth rate, as a fraction
  name: cagr
  names: compound_annual_growth_rate annualized_return
  params: {start_value: num, end_value: num, years: num}
  returns: num
  phrases: [compound annual growth rate, "=cagr"]
  about: value year start end growth rate
  says: a fraction or decimal
  javascript: "(endValue / startValue) ** (1 / years) - 1"
  python: "(end_value / start_value) ** (1 / years) - 1"
  examples: [{in: [100, 121, 2], out: 0.1}]
  knobs:
    percent:
      phrases: ["[as|in] (percent|percentage)"]
      javascript: {"*": "((endValue / startValue) ** (1 / years) - 1) * 100"}
      python: {"*": "((end_value / start_value) ** (1 / years) - 1) * 100"}
      examples: [{in: [100, 121, 2], out: 10}]

- id: finance.effective
  title: the yearly rate that compounding gives
  name: effective_annual_rate
  names: apr_to_apy
  params: {rate: num, periods: int}
  returns: num
  phrases: ["effective annual (rate|interest)", "apr <into> apy"]
  assumes: rates are fractions, such as 0.05
  javascript: "(1 + rate / periods) ** periods - 1"
  python: "(1 + rate / periods) ** periods - 1"
  examples: [{in: [0.2, 2], out: 0.21}]

- id: finance.doubling
  title: the whole years until an amount has doubled
  name: years_to_double
  params: {annual_rate: num}
  returns: int
  phrases: ["<count> year ... (to double|until ... double)"]
  says: compound interest, yearly; the rate is a percent; whole years, rounded up
  javascript: Math.ceil(Math.log(2) / Math.log(1 + annualRate / 100))
  python: math.ceil(math.log(2) / math.log(1 + annual_rate / 100))
  examples: [{in: [7], out: 11}]

- id: finance.depreciation
  title: the yearly depreciation, in equal parts
  name: straight_line_depreciation
  names: annual_depreciation
  params: {cost: num, salvage: num, years: num}
  returns: num
  phrases: [straight line depreciation]
  says: per year; cost minus salvage value over the useful life
  javascript: "(cost - salvage) / years"
  python: "(cost - salvage) / years"
  examples: [{in: [1000, 100, 3], out: 300}]

- id: finance.payback
  title: the first period by which the flows have repaid an investment
  name: payback_period
  params: {investment: num, cash_flows: "list[num]"}
  returns: int
  phrases: [payback period]
  says: whole years or periods, from 1
  missing: {when: ["never [pay back|recover]"]}
  javascript: |
    let total = 0;
    for (const [i, flow] of cashFlows.entries()) {
      total += flow;
      if (total >= investment) return i + 1;
    }
    return MISSING;
  python: |
    for period, total in enumerate(accumulate(cash_flows), 1):
        if total >= investment:
            return period
    return MISSING
  examples: [{in: [100, [40, 40, 40]], out: 3}]

- id: finance.salary
  title: a yearly salary from an hourly rate
  name: hourly_to_annual
  params: {hourly_rate: num, hours_per_week: num, weeks: num}
  defaults: {hours_per_week: 40, weeks: 52}
  returns: num
  phrases: ["hourly (rate|wage|pay) <into> (annual|yearly) [salary|pay]"]
  javascript: "hourlyRate * hoursPerWeek * weeks"
  python: "hourly_rate * hours_per_week * weeks"
  examples: [{in: [10, 40, 52], out: 20800}]

- id: finance.cross_rate
  title: an amount in another currency, by rates against one base
  name: convert_with_rates
  names: convert_currency
  params: {amount: num, source: str, target: str, rates: "dict[num]"}
  returns: num
  phrases: ["<convert> ... between [two] currency ... rates"]
  says: from and to are currency codes; rates are relative to a base currency, units per one of the base; an error for an unknown currency
  javascript: |
    if (!(rates[source] && rates[target])) throw new Error("unknown currency");
    return (amount / rates[source]) * rates[target];
  python: |
    if source not in rates or target not in rates:
        raise ValueError("unknown currency")
    return amount / rates[source] * rates[target]
  examples: [{in: [10, A, B, {A: 2, B: 3}], out: 15}]
